"""The GM's Forecast page."""
