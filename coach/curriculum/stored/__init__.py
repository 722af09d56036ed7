"""The curriculum file, and how its ids outlast moved files, new code and new titles."""
