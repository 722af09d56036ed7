"""The interview coach: reads a codebase, asks about it, scores the answers and keeps the progress."""
