"""The one kind of error that users are meant to see."""

from coachkit.phrases import Phrase


class UserError(Exception):
    """One line that names the cause and the remedy. The command line exits 1 with it."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase.en)
        self.phrase = phrase
