"""Exact odds. Everything is kept as whole weights over one denominator, and made a fraction only on the way out."""
