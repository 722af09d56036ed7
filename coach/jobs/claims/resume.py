"""Reading the claims out of a résumé, as people type, paste and export it."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from coachkit.errors import UserError
from coachkit.files import decode, read_bytes
from coachkit.phrases import say
from coachkit.text import has_chinese, one_line, printable
from coachkit.words import terms

LARGEST_RESUME = 1 << 20
MOST_CLAIMS = 200
_LONGEST_CLAIM = 1000
_NOT_TEXT = (b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
# Word's bullets arrive as characters of the private use area.
_BULLET = re.compile(
    r"(?:[-*+–—o] |[-*](?=[\u4e00-\u9fff])|[•·●○◦▪▫■□◆◇►▶▸➢➤✓✔√★☆※‣⁃・－①-⑳\ue000-\uf8ff]|\\item\b"
    r"|\d{1,2}(?:[.)] |[、）．]|\.(?!\d))|[(（]\d{1,2}[)）])\s*(?:\[[ xX]\] )?"
)
_PERSONAL = re.compile(
    r"(?i)[\w.+-]{1,64}@[\w-]+\.[a-z]{2,}"
    r"|(?<![\d,.])(?:\+\d{1,3}[ -]?)?\(?\d{3}\)?[ -]?\d{3,4}[ -]?\d{4}(?!\d)"
    r"|^(?:姓名|性别|年龄|电话|手机|邮箱|微信|住址|籍贯|求职意向"
    r"|name|phone|e-?mail|address|github|linkedin) ?[:：]"
)
_OTHER_SECTION = re.compile(
    r"(?i)(?:education|awards?|honou?rs|certifications?|interests|hobbies|contact|references|personal \w+"
    r"|教育(?:背景|经历)?|(?:个人|基本)(?:信息|资料)|联系方式|(?:获奖|荣誉|证书).{0,4}|自我评价|兴趣爱好|校园经历)[:：]?"
)
_WORK_SECTION = re.compile(
    r"(?i)(?:\w+ )?(?:projects?|experience|skills|employment)[:：]?"
    r"|(?:项目|工作|实习)(?:经历|经验)[:：]?|.{0,2}技能.{0,2}"
)
_LABELLED = re.compile(
    r"(?i)(?:tech(?:nology|nical)? stack|stack|technologies|built with"
    r"|技术栈|技术架构|技术选型|[使所]用技术|项目(?:描述|简介)) ?[:：]"
)
_PROJECT_NAME = re.compile(
    r"(?i)(?:个人项目|项目名称|项目[一二三四\d]|project(?: name)?(?= ?:))[ :：].{0,40}$"
)
_DATES = re.compile(
    r"(?i)(?:19|20)\d\d[\d./年月 ]{0,5}[-–—~至]+ ?(?:\w{3,9} )?(?:(?:19|20)\d\d|至?今|present|now)"
)


@dataclass(frozen=True)
class Claim:
    line: int
    text: str


@dataclass
class _Line:
    number: int
    text: str
    is_bullet: bool


def read_claims(path: Path) -> list[Claim]:
    return claims_in_bytes(read_bytes(path, 20 * LARGEST_RESUME), str(path))


def claims_in_bytes(data: bytes, name: str) -> list[Claim]:
    if data.startswith(_NOT_TEXT):
        raise UserError(say("claims.not_text", name=name))
    if len(data) > LARGEST_RESUME:
        raise UserError(say("files.too_large", path=name, size=len(data), limit=LARGEST_RESUME))
    text = decode(data).text
    if "\0" in text.rstrip("\0"):
        raise UserError(say("claims.not_text", name=name))
    return claims_in(text, name)


def claims_in(text: str, name: str) -> list[Claim]:
    """Its bullets and its stack; with no bullets, its lines. Contact details and schooling are left out."""
    lines = list(_lines(text))
    if any(line.is_bullet for line in lines):
        lines = [line for line in lines if line.is_bullet or _LABELLED.match(line.text)]
    lines = [line for line in lines if len(terms(line.text)) >= 2 and not line.text.endswith((":", "："))]
    claims = {line.text: Claim(line.number, one_line(line.text, _LONGEST_CLAIM)) for line in reversed(lines)}
    if not claims:
        raise UserError(say("claims.empty", name=name))
    if len(claims) > MOST_CLAIMS:
        raise UserError(say("claims.too_many", name=name, count=len(claims), most=MOST_CLAIMS))
    return sorted(claims.values(), key=lambda claim: claim.line)


def _lines(text: str) -> Iterator[_Line]:
    """Wrapped lines are joined again."""
    found: list[_Line] = []
    wanted, may_go_on, indent = True, False, 0
    for number, raw in enumerate(re.split(r"\r*\n|[\r\v\f\u2028\u2029]", text), 1):
        raw = re.sub("[\ufeff\u200b]", "", printable(raw[: 4 * _LONGEST_CLAIM])).expandtabs(4)
        stripped = " ".join(raw.lstrip().lstrip(">").split())
        bullet = _BULLET.match(stripped)
        body = _plain(stripped[bullet.end() :] if bullet else stripped)
        title = re.sub(r"^[#\s【\[]*(?:[一二三四五六]、)?|[】\]#]+$", "", body)
        depth = len(raw) - len(raw.lstrip())
        is_section = _OTHER_SECTION.fullmatch(title) or _WORK_SECTION.fullmatch(title)
        is_heading = is_section or stripped.startswith("#") or (_DATES.search(body) and len(body) < 90)
        is_heading = is_heading or _PROJECT_NAME.match(body)
        if is_section:
            wanted = not _OTHER_SECTION.fullmatch(title)
        if is_heading or not wanted or not re.search(r"\w", body) or _PERSONAL.search(body):
            may_go_on = False
        elif may_go_on and not bullet and _goes_on(found[-1], body, deeper=depth > indent):
            gap = "" if has_chinese(found[-1].text[-1] + body[0]) else " "
            found[-1].text = (found[-1].text + gap + body)[: 2 * _LONGEST_CLAIM]
        else:
            found.append(_Line(number, body, bool(bullet)))
            may_go_on, indent = True, depth
    return iter(found)


def _goes_on(before: _Line, text: str, *, deeper: bool) -> bool:
    if _LABELLED.match(text):
        return False
    is_open = not before.text.endswith((".", "。", ";", "；"))
    is_full = len(before.text) >= (30 if has_chinese(before.text) else 60)
    is_cut = before.text.endswith((",", "，", "、")) or (text[0].islower() and not has_chinese(text))
    return (is_open and is_cut) or (before.is_bullet and (deeper or (is_open and is_full)))


def _plain(markdown: str) -> str:
    text = re.sub(r"!?\[([^\[\]]*)\]\([^()]*\)", r"\1", unicodedata.normalize("NFC", markdown))
    text = re.sub(r"\*\*|`|</?(?:b|i|em|strong|br|li|p|span)\b[^<>]*>", "", text)
    return one_line(html.unescape(re.sub(r"\\([%_*#+.-])", r"\1", text))).strip("| ")
