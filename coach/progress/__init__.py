"""LEARNING_PROGRESS.md, the review schedule and the recommendation."""
