"""Codex's JSONL. A message stands there twice, as an item and as an event, so only items are read."""

from collections.abc import Iterator
from typing import Any

from learner.transcripts.entry import Entry
from learner.transcripts.injected import is_interruption, typed_text
from learner.transcripts.lines import Line
from learner.transcripts.tools import call_entries, parsed, result_entry, text_of

_CALLS = ("function_call", "custom_tool_call", "local_shell_call")
_OUTPUTS = ("function_call_output", "custom_tool_call_output")
_WRAPPERS = {"session_meta", "response_item", "event_msg", "turn_context", "compacted", "world_state"}
_REVIEW_BRIEF = "The following is the Codex agent history"  # to the model that approves commands
_BARE_ITEMS = {"message", "reasoning", *_CALLS, *_OUTPUTS}  # as early versions wrote them
KINDS = {*_WRAPPERS, *_BARE_ITEMS, "inter_agent_communication_metadata"}


def recognises(record: dict[str, Any]) -> bool:
    if record.get("type") == "message":
        return "role" in record and isinstance(record.get("content"), list)
    return record.get("type") in _WRAPPERS and "payload" in record


def entries(line: Line, record: dict[str, Any]) -> Iterator[Entry]:
    item = record.get("payload") if record["type"] == "response_item" else record
    if not isinstance(item, dict):
        return
    kind, call_id, content = item.get("type"), str(item.get("call_id")), item.get("content")
    if kind == "message" and item.get("role") == "user":
        texts = [text_of([block]) for block in (content if isinstance(content, list) else [content])]
        if any(map(is_interruption, texts)):
            yield Entry.at(line, "interruption", "The turn was interrupted.")
        if not any(text.startswith(_REVIEW_BRIEF) for text in texts):
            yield Entry.at(line, "user", "\n".join(map(typed_text, texts)))
    elif kind == "message" and item.get("role") == "assistant":
        yield Entry.at(line, "assistant", text_of(content))
    elif kind == "reasoning":
        yield Entry.at(line, "thought", text_of(item.get("summary")))
    elif kind in _CALLS:
        arguments = parsed(item.get("arguments") or item.get("input") or item.get("action"))
        yield from call_entries(line, str(item.get("name") or "shell"), arguments, call_id)
    elif kind in _OUTPUTS:
        output = parsed(item.get("output"))
        if isinstance(output, dict) and isinstance(output.get("metadata"), dict):
            failed = bool(output["metadata"].get("exit_code"))
            yield result_entry(line, text_of(output.get("output")), call_id, failed)
        else:
            yield result_entry(line, text_of(item.get("output")), call_id)
