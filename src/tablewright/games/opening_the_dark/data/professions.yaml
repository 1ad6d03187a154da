# The book's two are types in skills.yaml. A pack adds others here.
[]
