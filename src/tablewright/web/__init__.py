"""The pages and the HTTP API. No rules live here."""
