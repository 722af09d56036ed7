"""Base URLs: what counts as one, and when two name the same service."""

import re
from urllib.parse import urlsplit

from coachkit.errors import UserError
from coachkit.phrases import say

# No user name, password or query: they would be shown and stored, and could disguise the host.
_URL = re.compile(
    r"(?i)(https?://(?:[a-z0-9_.-]+|\[[0-9a-f:]+\]))(?::(\d{1,5}))?((?:/[\w.~%:+-]*)*)", re.ASCII
)
_LOOPBACK = re.compile(r"localhost|127(?:\.\d+){3}|::1")


def checked_url(written: str) -> str:
    """One spelling for each address."""
    found = _URL.fullmatch(written.strip())
    if not found or int(found[2] or 0) > 65535 or not _splits(found[0]):
        raise UserError(say("settings.bad_url"))
    host, port = found[1].lower(), found[2]
    usual_port = "443" if host.startswith("https") else "80"
    return host + (f":{port}" if port not in (None, usual_port) else "") + found[3].rstrip("/")


def origin(url: str) -> str:
    """The scheme, host and port: what a key belongs to."""
    return "/".join(url.split("/")[:3])


def is_loopback(url: str) -> bool:
    return _LOOPBACK.fullmatch(urlsplit(url).hostname or "") is not None


def _splits(url: str) -> bool:
    try:
        return bool(urlsplit(url).hostname)
    except ValueError:
        return False
