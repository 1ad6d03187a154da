# The book's are the pairs in arts.yaml. A pack adds single ones here.
[]
