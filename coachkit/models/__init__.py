"""Talking to a language model: where, with whose key and consent, and what to do when it fails."""
