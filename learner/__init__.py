"""Turns transcripts into reusable patterns, stores them and recalls them."""
