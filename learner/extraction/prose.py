"""Cutting what people and assistants write into sentences and names."""

import re

_CODE_NAME = re.compile(
    r"`([^`\n]{2,60})`|(?<![\w/.-])(--?[a-z][\w-]+|[A-Za-z_][\w-]*+(?:[./][A-Za-z_][\w-]++)++"
    r"|[A-Za-z]++_\w++|[A-Z]?[a-z]++[A-Z]\w++|\w++(?=\(\)))",
    re.ASCII,
)


def code_names(text: str) -> list[str]:
    """Identifiers, files, flags and whatever stands in backticks."""
    return list(dict.fromkeys(quoted or bare for quoted, bare in _CODE_NAME.findall(text[:4000])))
