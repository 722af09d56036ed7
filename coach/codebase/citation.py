"""A place in the studied repository."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, order=True)
class Citation:
    """Relative to the repository, with forward slashes; lines are 1-based and inclusive."""

    path: str
    start: int
    end: int

    def __str__(self) -> str:
        return f"{self.path}:{self.start}" + (f"-{self.end}" if self.end != self.start else "")

    def overlaps(self, other: "Citation") -> bool:
        return self.path == other.path and self.start <= other.end and other.start <= self.end


@dataclass(frozen=True)
class CitedCode:
    """Code that a rubric cited, with a digest of its logic, so that a later change can be noticed."""

    path: str
    start: int
    end: int
    symbol: str
    digest: str
