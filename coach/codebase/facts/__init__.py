"""Facts about behaviour, mined from a file when it is first needed and cached until it changes."""

from coach.codebase.facts.index import Facts

__all__ = ["Facts"]
