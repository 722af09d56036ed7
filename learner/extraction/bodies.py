"""The fields of the types of pattern that have more than one source."""

import re
from typing import Any


def workaround_body(limitation: str, steps: list[str], tool: str, example: str) -> dict[str, Any]:
    approach, *rest = steps or [""]
    version = re.search(rf"(?i){re.escape(tool)}[ @](v?\d[\d.x]*\b)", limitation)
    return {
        "limitation": limitation,
        "symptoms": [],
        "goal": "",
        "workaround": {"approach": approach, "steps": rest, "code_example": example},
        "caveats": [],
        "better_alternative": "",
        "context": {"tool": tool, "version": version[1] if version else ""},
    }


def correction_body(original: str, rule: str, reason: str, situations: list[str]) -> dict[str, Any]:
    return {
        "original_approach": original,
        "corrected_approach": rule,
        "reasoning": reason,
        "applies_when": situations,
    }


def project_body(
    title: str, category: str, advice: str, reason: str, files: list[str], situations: list[str]
) -> dict[str, Any]:
    return {
        "pattern": {"name": title, "category": category, "description": advice, "rationale": reason},
        "examples": [{"file": file, "line_range": "", "description": ""} for file in files],
        "applies_to": situations,
        "anti_patterns": [],
    }
