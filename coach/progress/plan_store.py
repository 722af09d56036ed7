"""Where a repository's plan is kept: in the data folder, because a job interview is private."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from coach.progress.plan import Plan, make_plan
from coachkit.errors import UserError
from coachkit.files import read_text, write_atomic
from coachkit.folders import project_data_folder
from coachkit.phrases import say

VERSION = 1
MAX_BYTES = 64 * 1024


@dataclass(frozen=True)
class _Versioned:
    version: int


@dataclass(frozen=True)
class _Stored(_Versioned):
    plan: Plan


def load_plan(root: Path) -> Plan | None:
    text = _text(root)
    if text is None:
        return None
    try:
        plan = msgspec.json.decode(text, type=_Stored).plan
        return make_plan(plan.interview, plan.minutes, plan.made)
    except (msgspec.DecodeError, UserError) as error:
        raise UserError(say("plan.damaged", path=plan_path(root))) from error


def save_plan(root: Path, plan: Plan) -> None:
    _text(root)
    write_atomic(plan_path(root), msgspec.json.encode(_Stored(VERSION, plan)), private=True)


def clear_plan(root: Path) -> None:
    _text(root)
    plan_path(root).unlink(missing_ok=True)


def plan_path(root: Path) -> Path:
    return project_data_folder(root) / "plan.json"


def _text(root: Path) -> str | None:
    """Refuses a plan from a newer version, which must be neither misread nor overwritten."""
    path = plan_path(root)
    if not path.exists():
        return None
    text = read_text(path, MAX_BYTES).text
    try:
        version = msgspec.json.decode(text, type=_Versioned).version
    except (msgspec.DecodeError, RecursionError):
        return ""
    if version > VERSION:
        raise UserError(say("plan.newer", path=path))
    return text
