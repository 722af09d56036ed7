"""Where people type."""

from dataclasses import dataclass

from textual import events
from textual.message import Message
from textual.widgets import TextArea

from coachkit.phrases import say
from coachkit.text import printable
from tui.styled import MUTED, content, joined
from tui.widgets.bars import key_hint
from tui.widgets.text import Bilingual

SEND_KEYS = "ctrl+j,ctrl+s,ctrl+enter"  # editors' terminals often keep ctrl+j for themselves


class TextBox(TextArea):
    def on_mount(self) -> None:
        self.highlight_cursor_line = self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        event.text = printable(event.text.replace("\r\n", "\n").replace("\r", "\n"))

    def put(self, text: str) -> None:
        self.load_text(printable(text))
        self.move_cursor(self.document.end)


class AnswerBox(Bilingual, TextBox):
    DEFAULT_CSS = """
    AnswerBox {
        height: auto; min-height: 5; max-height: 40%;
        background: $background;
        border: round $foreground 25%;
        border-title-color: $text-muted; border-title-style: bold;
        &:focus { border: round $primary; border-title-color: $text-primary; }
    }
    """
    accepting = False  # typing always works; sending waits for a question

    @dataclass
    class Sent(Message):
        text: str

    def on_mount(self) -> None:
        self.auto_links = False
        self.translate()

    def translate(self) -> None:
        self.placeholder = content(say("interviewing.placeholder"), self.lang)
        self.border_title = content(say("interviewing.your_answer"), self.lang)
        hints = [key_hint("enter", say("keys.new_line")), key_hint("ctrl+j", say("keys.send"))]
        self.border_subtitle = joined("  ", hints, style=MUTED)[self.lang]

    def on_key(self, event: events.Key) -> None:
        # Not a binding: that would run later, after more of the keys that arrived with this one.
        if event.key in SEND_KEYS.split(","):
            event.stop()
            self.send()

    def send(self) -> None:
        if self.accepting:
            self.accepting = False
            self.post_message(self.Sent(self.text))
            self.load_text("")
