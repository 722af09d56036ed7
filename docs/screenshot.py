"""Makes docs/screenshot.svg: a real attempt on a copy of the test project, in a throwaway home."""

import asyncio
import os
import re
import shutil
import tempfile
from pathlib import Path

from tests.support import FIXTURES
from tests.tui.app.driver import using

PICTURE = Path(__file__).with_suffix(".svg")
SIZE = (136, 50)


async def take(project: Path) -> str:
    async with using(project, "en", SIZE) as user:
        await user.press("enter")
        attempt = user.attempt
        while user.page == "InterviewScreen":
            # The questions are generated, so the answers are the examiner's own, with one left out.
            round_ = attempt.rounds[-1]
            await user.answer(
                "I am not sure." if round_.number == 1 else round_.question.model_answer.en.replace("`", "")
            )
        return str(user.app.export_screenshot(simplify=True))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        places = ["HOME", "USERPROFILE", "CLAUDE_CONFIG_DIR"]
        places += [f"XDG_{kind}_HOME" for kind in ("DATA", "CACHE", "CONFIG", "STATE")]
        os.environ.update({name: f"{folder}/{name}" for name in places})
        os.environ.pop("NO_COLOR", None)
        picture = asyncio.run(take(Path(shutil.copytree(FIXTURES / "parcels", f"{folder}/parcels"))))
    # Without the web font, the picture fetches nothing.
    picture = re.sub(r"@font-face \{[^}]*\}\s*", "", picture)
    PICTURE.write_text(picture.replace("<svg ", '<svg xml:space="preserve" ', 1), encoding="utf-8")


if __name__ == "__main__":
    main()
