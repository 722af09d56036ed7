"""Every form of mined question but the walk, which a first attempt opens with before these are loaded."""

from coach.questions.mined.forms import (
    changed_line,
    extend,
    failure,
    outline,
    real_fix,
    risks,
    tests,
    walk,
    why,
)
from coach.questions.mined.material import Form

TEST = Form("test", tests.predictions)
LAST_RESORTS = (TEST, Form("parts", walk.parts), Form("outline", outline.outlines))
FOLLOW_UPS = (
    Form("changed_line", changed_line.changed_lines),
    Form("why", why.reasons, "why"),
    Form("guard", why.guards),
    Form("real_fix", real_fix.real_fixes),
    Form("race", risks.races, "compare"),
    Form("retry", risks.retries, "compare"),
    Form("round_trips", risks.round_trips, "compare"),
    Form("deeper", walk.deeper_walks),
    Form("detail", outline.details),
    TEST,
    Form("failure", failure.failures, "debug"),
    Form("extend", extend.extensions, "extend"),
)
