"""Leaves out what Wine 8 cannot do, whichever test tries it."""

import os

import pytest

from coachkit import identity


@pytest.fixture(autouse=True)
def no_links(monkeypatch):
    """Wine reports success, and makes no link."""

    def symlink(target, link, *args, **options):
        if not str(link).endswith("current"):  # pytest's own link to the newest temporary folder
            pytest.skip("Wine makes no links")

    monkeypatch.setattr(os, "symlink", symlink)


@pytest.fixture(autouse=True)
def no_birth_times(monkeypatch):
    """Wine gives a folder's last change as its birth time, so it counts as a system that keeps none."""
    monkeypatch.setattr(identity, "_birth_time", lambda folder: 0)
