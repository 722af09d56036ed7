import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.jobs.claims.resume import claims_in, claims_in_bytes, read_claims
from coachkit.errors import UserError

ONE, TWO = "实现订单超时自动取消", "Cut p99 latency by 40% with a cache"


def texts(text):
    return [claim.text for claim in claims_in(text, "cv")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "gb18030"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_any_common_encoding_reads_the_same(encoding, end):
    claims = claims_in_bytes(f"- {ONE}{end}{end}- {TWO}{end}".encode(encoding), "cv")
    assert [(claim.line, claim.text) for claim in claims] == [(1, ONE), (3, TWO)]


@pytest.mark.parametrize(
    "bullet",
    ["", "- ", "* ", "•", "● ", "\uf0b7\t", "1. ", "1、", "（1）", "①", "> - ", "\u3000· ", "- [x] "],
)
def test_any_bullet_reads_the_same(bullet):
    assert texts(f"{bullet}{ONE}\n{bullet}{TWO}") == [ONE, TWO]


def test_only_the_work_is_read_from_a_whole_resume():
    resume = f"""# A Name
- someone@example.invalid
- 电话：138 0013 8000
## 教育背景
- 计算机科学 硕士
## 项目经历
- **订单系统** 2024.09 - 至今
**技术栈**：Redis、MySQL
- 主要工作：
  - **实现**订单超时自动取消
- Cut p99 latency by 40\\% with a [cache](https://example.invalid)
- {ONE}
Awards
- First prize in a contest
"""
    assert texts(resume) == ["技术栈：Redis、MySQL", ONE, TWO]


def test_the_name_of_a_project_is_no_claim():
    assert texts(f"个人项目 订单系统\n{ONE}\nProject: Order system\n{TWO}") == [ONE, TWO]


def test_wrapped_lines_are_joined():
    assert texts("• Cut p99 latency by 40%\nwith a cache\n• 实现订单超时\n  自动取消") == [TWO, ONE]


def test_a_leading_figure_is_no_bullet():
    assert texts("2.5x faster search\n40% fewer errors") == ["2.5x faster search", "40% fewer errors"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no claims"),
        (b"\xef\xbb\xbf \n# Projects\n- \n", "holds no claims"),
        (b"%PDF-1.7 ...", "not plain text"),
        (b"PK\x03\x04 a Word file", "not plain text"),
        (b"\x7fELF\0\0\0\0\x01", "not plain text"),
        (b"word " * 300_000, "1048576|1,048,576"),
        (b"".join(b"- built cache %d\n" % n for n in range(201)), "201 bullets"),
    ],
    ids=range(7),
)
def test_what_is_no_resume_is_refused_with_its_cause(data, cause):
    with pytest.raises(UserError, match=cause):
        claims_in_bytes(data, "cv")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"gone\.md"):
        read_claims(tmp_path / "gone.md")


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(st.sampled_from([ONE, TWO, "\n", "- ", "#", "  ", "\x1b[2J", "**", "：", "|", "\r", "1."])))
def test_claims_are_always_single_printable_lines(pieces):
    for text in texts("".join(pieces) + "\n\nProjects\n- built a cache"):
        assert text.isprintable() and text == text.strip()
