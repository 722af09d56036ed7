"""The measured figures in a claim, and whether anything in the repository measures them."""

import re
from dataclasses import dataclass

from coach.codebase.citation import Citation
from coach.codebase.repository import Repository
from coachkit.phrases import Phrase, say

_NUMBER = r"(?<![A-Za-z\d.])\d[\d,]{0,12}(?:\.\d+)?"
_UNIT = (
    r"%|percent|个百分点|[x×](?![a-z])|times (?:faster|less|more)|倍|ms\b|毫秒"
    r"|[qtr]ps\b|(?:req\w*|queries)(?:/| per )\w+|并发|日活|用户"
    r"|(?:daily |monthly |active |concurrent ){0,2}(?:users|customers|dau|mau)\b"
)
_FIGURE = re.compile(
    rf"{_NUMBER} ?(?:[kmw万亿千]|million|billion)?\+? ?(?:{_UNIT})"
    rf"|(?:[qtr]ps|dau|mrr|ndcg|f1|日活|吞吐量?|并发量?)(?:@\d+)?[^\d,，;；。]{{0,8}}{_NUMBER}[kw万]?\+?"
    rf"|{_NUMBER} ?(?:[万亿]|million|billion)\+?|[十百千]万级?|亿级|翻倍|[一两三五十]倍"
    r"|\b(?:doubled|halved|tripled)\b"
    rf"|(?:(?<=from )|(?<=[从由] )|(?<=[从由])){_NUMBER} ?(?:s\b|秒|seconds|minutes|分钟|hours|小时)",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class _Kind:
    name: str
    claimed: str  # in the words around a figure
    measured: str  # in the path of a file that could measure it


_KINDS = (
    _Kind("coverage", r"coverage|覆盖率", r"coveragerc|codecov|jacoco|coverage\."),
    _Kind(
        "quality",
        r"accura|precision|recall|hit.?rate|relevan|mrr|ndcg|f1|faithful|准确|精度|召回率|命中|相关性",
        r"(?:^|[/_])eval(?:s|uat[a-z]*)?[/_.]|golden|recall",
    ),
    _Kind(
        "speed",
        r"fast|speed|laten|throughput|time|[qtr]ps|\dms| ms|perform|memory|per sec"
        r"|耗时|延迟|性能|速度|响应|吞吐|并发|效率|内存|秒",
        r"bench|(?:^|[/_])perf(?:ormance)?[/_.]|load.?test|locust|\.jmx$|jmh|gatling",
    ),
)


@dataclass(frozen=True)
class Figure:
    text: str
    recorded: Citation | None  # where a benchmark or its results hold this very figure
    harness: str | None  # a file that could measure it
    kind: str

    @property
    def doubt(self) -> Phrase:
        if self.harness:
            return say("claims.figure_not_recorded", figure=self.text, path=self.harness)
        return say(f"claims.figure_no_{self.kind}", figure=self.text)


def without_figures(text: str) -> str:
    """Without the clauses' results, which say nothing of where the code is."""
    return _FIGURE.sub(" ", text)


def figures_in(text: str, repo: Repository) -> list[Figure]:
    found = []
    for clause in re.split(r"[，;；。]|, ", text):
        figures = [match[0].strip() for match in _FIGURE.finditer(clause)]
        if not figures:
            continue
        kind = next((kind for kind in _KINDS if re.search(kind.claimed, clause, re.IGNORECASE)), None)
        paths = [path for path in repo.files if kind and re.search(kind.measured, path, re.IGNORECASE)]
        paths.sort(key=lambda path: (repo.files[path].role != "code", path.count("/"), path))
        places = [_recorded(figure, paths, repo) for figure in figures]
        harness = next((path for path in paths if repo.files[path].role != "doc"), None)
        place = places[0] if all(places) else None
        found.append(Figure(" / ".join(figures), place, harness, kind.name if kind else "record"))
    return found


def _recorded(figure: str, paths: list[str], repo: Repository) -> Citation | None:
    """Only results count. A figure in a README is one more claim, and one in code is a threshold."""
    exact = re.compile(r"(?<![\d.])" + " ?".join(map(re.escape, figure.replace(" ", ""))), re.IGNORECASE)
    for path in [path for path in paths if not repo.files[path].language][:40]:
        for number, line in enumerate(repo.lines(path), 1):
            if exact.search(line):
                return Citation(path, number, number)
    return None
