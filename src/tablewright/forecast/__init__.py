"""How a fight is likely to go: one attack worked out exactly, and whole fights played on the real rules."""
