"""Whether an edit to a pack's text only put a typo right."""

import re
from collections.abc import Sequence
from functools import lru_cache

from quizbank.markup import to_plain

MOST_TYPOS = 3  # in one text
_MOST_GROWTH = 200  # characters, so that a text that is plainly another is not parsed
_PUNCTUATION = re.compile(
    r"[.,?:;]+(?=\s|$)|(?<=[^\W\d])['’](?=[^\W\d])|(?<=[a-zA-Z])-(?=[a-zA-Z]{4})"
)
_DOUBLED_WORD = re.compile(r"\b(the|an?|of|to|is|in|and) \1\b")
_TOKEN = re.compile(r"\d+|[^\W\d]+|\S")


@lru_cache(maxsize=1024)
def is_same_but_for_typos(old: str, new: str) -> bool:
    """Numbers and signs must be the same. Spacing, emphasis and punctuation may differ."""
    if old == new:
        return True
    if abs(len(old) - len(new)) > _MOST_GROWTH:
        return False
    before, after = _tokens(old), _tokens(new)
    if len(before) != len(after):
        return False
    changed = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
    return len(changed) <= MOST_TYPOS and all(_is_typo(*pair) for pair in changed)


def counterparts(old: Sequence[str], new: Sequence[str]) -> list[int] | None:
    """Where each old text is among the new. None unless each has one place of its own."""
    places: list[int] = []
    for text in old if len(old) == len(new) else ():
        found = [i for i, other in enumerate(new) if other == text] or [
            i for i, other in enumerate(new) if is_same_but_for_typos(text, other)
        ]
        if len(found) != 1:
            return None
        places += found
    return places if len(set(places)) == len(old) == len(new) else None


def _tokens(text: str) -> list[str]:
    text = re.sub("n['’]t", " not", to_plain(text))  # can't is no typo for can
    return _TOKEN.findall(_DOUBLED_WORD.sub(r"\1", _PUNCTUATION.sub("", text)))


def _is_typo(old: str, new: str) -> bool:
    from rapidfuzz.distance import OSA

    if not (old + new).isalpha() or min(len(old), len(new)) < 3:
        return False
    if old.capitalize() == new or new.capitalize() == old:
        return True
    if OSA.distance(old, new) > 1:
        return False
    if sorted(old) == sorted(new):  # two letters swapped
        return True
    # Short words, first letters and capitals tell words apart: not/now, atypical, VII/VIII.
    return max(len(old), len(new)) > 3 and old[0] == new[0] and (old[1:] + new[1:]).islower()
