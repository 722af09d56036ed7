"""The ways in: the Textual app and the command line."""
