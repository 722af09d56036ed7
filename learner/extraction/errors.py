"""Finding the line that names an error, and reducing it to what stays the same next time."""

import re


def error_lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if re.search(r"(?i)error\b|exception\b", line)]


def signature(line: str) -> str:
    return re.sub(r"\d+", "", line)
