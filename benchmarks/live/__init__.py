"""What the benchmarks of the live table share."""
