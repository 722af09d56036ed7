"""The topic map that a project keeps for itself."""
