"""What has been said in an attempt."""

from textual.containers import VerticalScroll

from coach.interview.attempt import FOLLOW_UPS, Round
from coachkit.phrases import say
from tui.styled import MUTED, Text, joined, muted, styled
from tui.widgets.text import Words

_LONGEST_SHOWN = 3_000  # of an answer; all of it is graded


def round_title(round_: Round) -> Text:
    if round_.question.kind == "main":
        return say("interviewing.question", angle=say(f"interview.angle_{round_.question.angle}"))
    kind = say(f"interviewing.kind_{round_.question.kind}")
    if round_.covered:
        return styled(kind, " · ", say("report.covered"))
    return say("interviewing.follow_up", number=round_.number, most=len(FOLLOW_UPS), kind=kind)


def shortened(answer: str, limit: int = _LONGEST_SHOWN) -> str:
    return answer if len(answer) <= limit else answer[:limit] + " …"


class Conversation(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    Conversation {
        scrollbar-gutter: stable;
        & > Words { margin: 1 1 0 0; padding: 0 1; border-left: outer $foreground 25%; }
        & > .question { border-left: outer $primary; background: $surface; }
        & > .said { border-left: blank; margin: 1 1 0 3; }
        & > .hint { border-left: outer $accent 60%; }
        & > .warning { border-left: outer $error; }
    }
    """
    _streamed: Words | None = None

    def ask(self, round_: Round) -> None:
        """A hint stands with the question that it is about."""
        hint = round_.hint and styled(_label("hint", "$text-accent"), muted(" · "), muted(round_.hint))
        back, ahead = (hint, "") if round_.second_chance is not None else ("", hint)
        if feedback := joined("\n", [round_.feedback, back]):
            self._add(feedback, "feedback")
        self.pose(round_title(round_), joined("\n", [round_.question.text, ahead]))

    def pose(self, title: Text, question: Text) -> None:
        self._add(styled(styled(title, style="bold $text-primary"), "\n", question), "question")

    def hear(self, message: str) -> Words:
        return self._add(styled(_label("you", "$text-success"), "\n", shortened(message)), "said")

    def tell(self, kind: str, text: Text) -> None:
        colour = {"hint": "$text-accent", "warning": "$text-error"}.get(kind, MUTED)
        self._add(styled(_label(kind, colour), muted(" · "), text), kind)

    def stream(self, text: str) -> None:
        """A model's words so far. They make way for the checked text that follows."""
        self._streamed = self._streamed or self._add("…", "streamed")
        self._streamed.show(muted(text))
        self.scroll_end(animate=False)

    def end_stream(self) -> None:
        if self._streamed:
            self._streamed.remove()
            self._streamed = None

    def on_resize(self) -> None:
        self.scroll_end(animate=False)  # the question stays in view as the answer box grows

    def _add(self, text: Text, kind: str) -> Words:
        words = Words(text, classes=kind)
        self.mount(words)
        self.scroll_end(animate=False)
        return words


def _label(name: str, colour: str) -> Text:
    return styled(say(f"interviewing.label_{name}"), style=f"bold {colour}")
