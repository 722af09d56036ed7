"""Preparing for a job interview: a mock interview, the claims of a résumé, and a cram sheet."""
