"""Telling an answer from the other things that people type."""

import re
import unicodedata
from typing import Literal

Intent = Literal["empty", "exit", "hint", "request", "clarify", "answer"]

_EXIT_WORDS = {"pass", "skip", "结束", "跳过"}
_HINT = re.compile(
    r"(?:(?:can|could|may) (?:i|you) (?:have|get|give me) |give me |i need )?"
    r"(?:a |any |another )?hints?,?(?: please)?"
    r"|(?:请|能|可以|能不能)?(?:给我?)?(?:一?[个点些])?提示(?:一下)?[吗吧]?"
)
_REQUEST = re.compile(
    r"(?:please |let's |ok,? )?(?:save (?:what we(?:'ve| have)? learn(?:ed|t)|(?:the |our )?learnings)"
    r"|remember this(?: for next time)?|this should be a pattern|what patterns did we discover"
    r"|extract (?:the )?(?:learnings|patterns)(?: from this session)?)(?:,? please)?"
    r"|(?:请|帮我)?(?:(?:保存|记录|提取|总结)(?:一下)?.{0,8}(?:学到的.{0,4}|经验|模式|心得|收获)"
    r"|把.{0,8}(?:学到的|经验).{0,4}(?:保存|记下|存).{0,2}|(?:下次)?记住(?:这个|这一点|这点).{0,6})"
)
_ASKS = re.compile(
    r"^(?:(?:sorry|wait|hmm|first|but|and|so|ok|before i answer|quick question)\W+)*"
    r"(?:what(?:'s| is| are| does| do| exactly| kind)\b|which (?:file|class|function|module)\b"
    r"|where(?:'s| is| are| can)\b|(?:can|could|would) you\b|do you mean\b"
    r"|(?:please )?(?:explain|define|clarify|tell me)\b|i don'?t understand (?:the|your|this) question)"
    r"|^[^。；;]{0,40}(?:是什么|是啥|什么意思|啥意思|指的?是?什么|是(?:做|干)(?:什么|嘛)[用的]*|在哪(?:里|个文件)?)[呢啊呀吗]?\W*$"
    r"|^(?:请问|请|先|能否|能不能|可以|你能)*(?:什么是|什么叫|啥是|解释|告诉我|介绍一下|你是指|你指的是|没看懂[问题目]+)"
)
_LONGEST_QUESTION = 160


def intent_of(message: str) -> Intent:
    text = " ".join(unicodedata.normalize("NFKC", message).casefold().replace("’", "'").split())
    bare = text.strip(" .!?。")
    if not text:
        return "empty"
    if bare in _EXIT_WORDS:
        return "exit"
    if len(text) > _LONGEST_QUESTION:
        return "answer"
    if _HINT.fullmatch(bare):
        return "hint"
    if _REQUEST.fullmatch(bare):
        return "request"
    # "What is returned is None" and "What is RRF? I think it ranks them." go on to answer.
    goes_on = re.search(r"\?.{12,}[^?]$|^what (?:is|are) .+ (?:is|are) .*[^?]$", text)
    return "clarify" if _ASKS.search(text) and not goes_on else "answer"
