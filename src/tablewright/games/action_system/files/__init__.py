"""Characters as files: their shape, reading and writing them, checking them, and making them at random."""
