"""The screens that prepare for a job interview."""
