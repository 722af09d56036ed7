"""A timed interview across several domains, with one report at the end."""
