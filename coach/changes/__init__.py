"""Questions that come from the past: changed code, missed points and the user's own patterns."""
