"""What a repository holds: files, symbols, facts mined from code, and git history."""
