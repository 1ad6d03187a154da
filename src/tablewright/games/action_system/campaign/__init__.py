"""What the GM sets up for a campaign, and hands out between its nights."""
