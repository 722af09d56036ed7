"""Claude Code hooks: installing them, and what they do when they fire."""
