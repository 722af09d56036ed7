"""What screens are built on: each kind of page adds to the one before, and dialogs open above them."""
