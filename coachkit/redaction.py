"""Taking keys, tokens and passwords out of text before it is stored or sent."""

import re

MASK = "[redacted]"

_SECRETS = (
    re.compile(r"\b(?P<secret>(?:sk-|ghp_|github_pat_|xox[abp]-|AKIA)[\w-]{16,})"),
    re.compile(r"://[^\s/:@]{1,100}:(?P<secret>[^\s/@]{1,200})@"),
    re.compile(r"(?i)(?:password|secret|token|api[_-]?key)[\"']?\s?[=:]\s?[\"'](?P<secret>[^\s\"']{6,})"),
)


def redact(text: str) -> str:
    """Mask every secret. The number of lines never changes, so citations still hold."""
    for pattern in _SECRETS:
        text = pattern.sub(lambda found: found[0].replace(found["secret"], MASK), text)
    return text
