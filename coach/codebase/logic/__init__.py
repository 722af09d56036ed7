"""Code as statements that formatting cannot change, so that cited lines can be found again."""
