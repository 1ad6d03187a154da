"""Documents that people write by hand, read into typed shapes and written out again.

A shape is an ordinary model. Its annotations say how each value is read, so `+3`, `"3"` and `Good` are all one number.
"""
