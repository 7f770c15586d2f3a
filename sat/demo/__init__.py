"""The page's logic in plain Python: actions go in, and frames come out."""
