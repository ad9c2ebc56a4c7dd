"""The colours and shapes that every figure shares."""

from dataclasses import dataclass

FILLED = "●▲■◆▼★►◄"
HOLLOW = "○△□◇▽☆▻◅"
NOISE = "×"
PLAIN = "•"
MARKER = "✚"
WEIGHTS = "·•●"


@dataclass(frozen=True)
class Palette:
    """Colours as `#rrggbb`. `glow` is the background of what a step is about."""

    groups: tuple[str, ...]
    text: str
    muted: str
    faint: str
    accent: str
    glow: str

    def of(self, group: int | None) -> str:
        if group is None:
            return self.text
        if group < 0:
            return self.muted
        # When the shapes start over the colours shift, so that 64 clusters all look different.
        return self.groups[(group + group // len(FILLED)) % len(self.groups)]


DARK = Palette(
    groups=("#5fb0ff", "#ffa552", "#5fd39a", "#f585c0", "#b9a0ff", "#e8d75a", "#55d6e0", "#ff7b72"),
    text="#e0e0e0",
    muted="#9a9a9a",
    faint="#4a4a4a",
    accent="#ffd166",
    glow="#4d4426",
)
LIGHT = Palette(
    groups=("#0b62c4", "#b85000", "#087443", "#bb2a7f", "#6c45c9", "#796500", "#00707d", "#c22b26"),
    text="#1f1f1f",
    muted="#5f5f5f",
    faint="#b4b4b4",
    accent="#8a5a00",
    glow="#f7e3a1",
)


def shape_of(group: int | None, role: str | None = None) -> str:
    """A cluster has its own shape, which is hollow for a border point."""
    if role == "noise" or (group is not None and group < 0):
        return NOISE
    if role == "unseen" or (group is None and role is None):
        return PLAIN
    return (HOLLOW if role == "border" else FILLED)[(group or 0) % len(FILLED)]
