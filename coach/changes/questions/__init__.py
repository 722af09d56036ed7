"""Writing questions ahead of an attempt: on a diff, a stale topic, a pattern or a missed point."""
