"""Characters from other tools, and for them."""
