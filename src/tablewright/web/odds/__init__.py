"""The Odds page. Its address holds everything that it shows, so any view of it can be shared."""
