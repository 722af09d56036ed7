"""The cram sheet: weak points with their model answers, as Markdown, HTML and Anki cards."""
