"""Characters as files: their shape, the way in and out, their problems, and random ones."""
