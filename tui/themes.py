"""Our own two themes. The palette offers Textual's as well."""

from textual.theme import Theme

DARK = Theme(
    name="learner-dark",
    primary="#7aa2f7",
    secondary="#56c7d9",
    accent="#f2b866",
    success="#7fd18b",
    warning="#e8c069",
    error="#f2808a",
    foreground="#dde2ee",
    background="#14171f",
    surface="#1b1f2a",
    panel="#252b3a",
    variables={"block-cursor-background": "#2f3d63", "block-cursor-foreground": "#f4f6fb"},
)
LIGHT = Theme(
    name="learner-light",
    dark=False,
    primary="#3566d6",
    secondary="#0b8fa8",
    accent="#d9730d",
    success="#2a9d4b",
    warning="#c48a00",
    error="#dc3b4b",
    foreground="#20242e",
    background="#fbfaf7",
    surface="#f1f0ea",
    panel="#e4e3dc",
    variables={"block-cursor-background": "#d3dffa", "block-cursor-foreground": "#10131a"},
)
# For NO_COLOR. With a theme that has colours of its own, Textual would send them as greys.
COLOURLESS = "ansi-dark"
