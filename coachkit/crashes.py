"""The log of unexpected errors: tracebacks without local variables, and with secrets masked."""

import contextlib
import traceback
from datetime import datetime
from pathlib import Path

from coachkit.errors import UserError
from coachkit.files import append_line
from coachkit.folders import data_folder
from coachkit.redaction import redact


def log_crash(error: BaseException) -> Path:
    path = data_folder() / "errors.log"
    report = f"--- {datetime.now():%Y-%m-%d %H:%M:%S}\n" + "".join(traceback.format_exception(error))
    with contextlib.suppress(UserError):  # a full disk must not hide the first error
        append_line(path, redact(report).encode(errors="replace"))
    return path
