"""A word or a short phrase."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from quizbank.answers.kind import Judgement, Key

_LONG_WORD = 5  # any short word is a letter away from many others
_LEAD_IN = (
    r"^(?:i think )?(?:(?:it is|it's|that is|they are) (?:called )?)?(?:(?:an?|the) +(?=\w\S))?"
)


def _bare(text: str) -> str:
    """The text without case, accents, articles, and the hyphens and spaces inside words."""
    text = re.sub(r"(?<=[0-9])(?=[⁰¹²³⁴-⁹ⁿ⁻])", "^", text.replace("**", "^"))  # 10² is not 102
    text = unicodedata.normalize("NFKD", text.casefold().replace("’", "'")).replace("−", "-")
    text = re.sub(r"(?<=[^\d\s]) ?\^ ?(?=\d)", "", text)  # n^2 is n², which is n2 by now
    text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    text = re.sub(_LEAD_IN, "", text.strip())
    text = re.sub(r"(?<=[^\W\d])[-–_']+(?=\w)|(?<!\d)\s+|\s+(?!\d)", "", text)
    return text.strip("\"'`“”").rstrip(".!?,;") or text


@dataclass(frozen=True)
class TextKey(Key[str]):
    answers: Sequence[str]
    exact: bool = False  # for answers such as Co, which is not CO

    def read(self, text: str) -> str:
        return " ".join(text.split())

    def show(self, value: str) -> str:
        return value

    def judge(self, value: str) -> Judgement:
        from rapidfuzz.distance import OSA

        if self.exact:
            given = (unicodedata.normalize("NFC", self.read(one)) for one in self.answers)
            return Judgement(float(unicodedata.normalize("NFC", value) in given))
        typed, right = _bare(value), [_bare(answer) for answer in self.answers]
        words = [answer for answer in right if answer.isalpha()]
        if typed in right or any(
            (len(w) > 3 and f"{w}s" == typed) or (len(w) > 4 and f"{typed}s" == w) for w in words
        ):
            return Judgement(1.0)
        if any(len(word) >= _LONG_WORD and OSA.distance(typed, word) == 1 for word in words):
            # No credit: nothing tells a typo from another word, as propene is to propane.
            return Judgement(0.0, "That is one letter off: a misspelling, or another word.")
        return Judgement(0.0)

    @property
    def text(self) -> str:
        return self.answers[0]

    @property
    def how_to_type(self) -> str:
        return "Type a word or a short phrase." + " Capitals count." * self.exact
