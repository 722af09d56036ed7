"""Data only: locale texts, prompts, grammar queries, the glossary and the progress template."""

from pathlib import Path

FOLDER = Path(__file__).parent
