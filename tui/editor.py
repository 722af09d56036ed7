"""Handing the terminal to the user's editor."""

import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from textual.app import App, SuspendNotSupported

from coachkit.errors import UserError
from coachkit.files import read_text
from coachkit.phrases import say

_LARGEST_TEXT = 4 << 20
_LIKE_VS_CODE = {"code", "code-insiders", "codium", "cursor", "windsurf", "trae"}
_LINE_AFTER_COLON = {"subl", "zed", "hx"}
_LINE_AFTER_PLUS = {
    "vi",
    "vim",
    "nvim",
    "gvim",
    "nano",
    "pico",
    "emacs",
    "emacsclient",
    "micro",
    "kak",
    "joe",
}


def edit_text(app: App[Any], text: str) -> str:
    with tempfile.TemporaryDirectory(prefix="project-learner-") as folder:
        file = Path(folder) / "answer.md"
        file.write_text(text, encoding="utf-8", errors="replace")
        before = file.read_bytes()
        try:
            edit_file(app, file)
        except UserError:  # some editors report a failure although they saved
            if not file.exists() or file.read_bytes() == before:
                raise
        return read_text(file, _LARGEST_TEXT).text.replace("\r\n", "\n").rstrip("\n")


def edit_file(app: App[Any], file: Path, line: int | None = None) -> None:
    command = editor_command(file, line)
    failure: object = None
    try:
        with app.suspend():
            try:  # an error must not leave this block, or the app would never get the terminal back
                failure = subprocess.run(command, check=False).returncode
            except OSError as error:
                failure = error
    except SuspendNotSupported as error:
        failure = error
    if failure:
        raise UserError(say("app.editor_failed", editor=command[0], cause=failure))


def editor_command(file: Path, line: int | None) -> list[str]:
    program, *options = _editor()
    name = Path(program).stem.lower()
    path = str(file.absolute())  # so that no file name can pass for an option
    if name in _LIKE_VS_CODE:
        wait = [] if {"-w", "--wait"} & set(options) else ["--wait"]
        return [program, *options, *(["--goto", f"{path}:{line}"] if line else [*wait, path])]
    if line and name in _LINE_AFTER_COLON:
        return [program, *options, f"{path}:{line}"]
    return [program, *options, *([f"+{line}"] if line and name in _LINE_AFTER_PLUS else []), path]


def _editor() -> list[str]:
    chosen = (os.environ.get("VISUAL") or os.environ.get("EDITOR") or "").strip()
    for setting in [chosen] if chosen else ["notepad"] if os.name == "nt" else ["nano", "vim", "vi"]:
        program, *options = [setting] if os.path.isfile(setting) else _words(setting)
        if found := shutil.which(program):
            return [found, *options]
    raise UserError(say("app.editor_missing", editor=chosen) if chosen else say("app.no_editor"))


def _words(command: str) -> list[str]:
    try:
        return [word.strip('"') for word in shlex.split(command, posix=os.name != "nt")]
    except ValueError:
        return [command]
