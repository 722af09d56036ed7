"""One reader for each format of transcript, all giving the same entries."""
