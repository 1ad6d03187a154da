"""The procedures that particular skills have."""
