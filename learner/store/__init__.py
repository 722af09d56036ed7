"""The pattern store: files, their index, merging, recall and the lifecycle."""
