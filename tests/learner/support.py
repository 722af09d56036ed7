"""Small transcripts, written in each client's own layout."""

import json

from coachkit.transcript import JudgedPoint


def point(**changes):
    values = {
        "key": "refund-guard",
        "round": 0,
        "kind": "main",
        "question": "What does `refund` do with a parcel that was delivered?",
        "subject": "refund",
        "fact": "`refund` returns nothing for a delivered parcel.",
        "verdict": "missed",
        "quote": "It pays everything back twice.",
        "path": "shop/refunds.py",
        "start": 10,
        "end": 12,
        "code": "if parcel.delivered:\n    return None",
    }
    return JudgedPoint(**values | changes)


def attempt(transcript, points, name="a1", rounds=1, angle="how"):
    details = {"attempt": name, "topic": "D1.1", "title": "Refunds", "angle": angle}
    for number in range(rounds):
        transcript.write("question", points[0].question, round=number, **details)
        transcript.write("answer", points[0].quote, round=number, **details)
    transcript.write("evaluation", "", points=points, **details)


class Session:
    """A Claude Code transcript, built turn by turn."""

    def __init__(self):
        self.records = []

    def add(self, kind, content, **flags):
        self.records.append({"type": kind, "sessionId": "s", "message": {"content": content}, **flags})
        return self

    def user(self, text, **flags):
        return self.add("user", text, **flags)

    def says(self, text):
        return self.add("assistant", [{"type": "text", "text": text}])

    def tool(self, name, arguments, output="ok", failed=False):
        call = f"call-{len(self.records)}"
        self.add("assistant", [{"type": "tool_use", "id": call, "name": name, "input": arguments}])
        return self.user(
            [{"type": "tool_result", "tool_use_id": call, "content": output, "is_error": failed}]
        )

    def passes(self, command, output="3 passed"):
        return self.tool("Bash", {"command": command}, output)

    def fails(self, command, output):
        return self.tool("Bash", {"command": command}, f"Exit code 1\n{output}", failed=True)

    def edit(self, path, before, after):
        return self.tool("Edit", {"file_path": path, "old_string": before, "new_string": after})

    def read(self, path, content="..."):
        return self.tool("Read", {"file_path": path}, content)

    def text(self):
        return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in self.records)

    def write(self, path):
        path.write_text(self.text(), encoding="utf-8")
        return path
