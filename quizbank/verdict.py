"""How an answer can turn out."""

from enum import StrEnum

HALF_CREDIT = 0.5


class Verdict(StrEnum):
    CORRECT = "correct"
    CARRIED = "carried"  # right, given the learner's own earlier wrong part
    CONVENTION = "convention"  # right under another convention than the one asked
    PARTIAL = "partial"
    WRONG = "wrong"
    UNREADABLE = "unreadable"  # costs no attempt
    UNCONFIRMED = "unconfirmed"  # an open answer whose checklist the learner has not confirmed

    @property
    def symbol(self) -> str:
        """Shown beside the name, so that no verdict rests on colour."""
        return _SYMBOLS[self]

    @staticmethod
    def of_score(score: float) -> "Verdict":
        if score >= 1:
            return Verdict.CORRECT
        return Verdict.PARTIAL if score > 0 else Verdict.WRONG


_SYMBOLS = dict(zip(Verdict, "✓→≈◐✗?…", strict=True))
