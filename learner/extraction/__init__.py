"""From the entries of a transcript to candidate patterns, each with its evidence and its quality."""
