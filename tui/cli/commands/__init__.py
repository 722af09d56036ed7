"""One module for each family of commands. `tui/cli/main.py` imports it when one of them is used."""
