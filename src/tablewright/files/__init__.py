"""Files that people write by hand."""
