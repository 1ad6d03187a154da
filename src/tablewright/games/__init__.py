"""The built-in rule sets. Each is found through the `tablewright.games` entry point."""
