"""Deriving a curriculum from the code: files into groups, groups into domains, and their titles."""
