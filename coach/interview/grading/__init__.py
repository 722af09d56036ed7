"""Judging an answer against a rubric with no model."""
