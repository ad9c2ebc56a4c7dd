"""Which rubric items a typed answer seems to hold, and the words that suggest each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from quizbank.schema import RubricItem


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_FILLER = _words(
    "a an the of to in on at by for from with as is are be it its it's that this they them "
    "do does did you your i we and or so can will has have than"
)
_NEGATORS = _words("not no never without cannot nor neither nothing none")
_DOUBTS = _words("struggle fail myth wrong false mistake poor bad unlike rather trouble")
_CLAUSE_END = re.compile(r"[,:]|\b(?:but|while|whereas|however|although|though|because|so|and)\b")
_SLACK = 4  # other words that may stand between those of a cue, for each word after the first


@dataclass(frozen=True)
class _Word:
    stem: str
    start: int
    end: int
    clause: int


def find_items(
    text: str, points: Sequence[RubricItem], traps: Sequence[RubricItem]
) -> tuple[dict[str, str], dict[str, str]]:
    """The matched words by id, for the points and for the traps."""
    if _is_word_list(text):
        return {}, {}
    sentences = [(s, _tokens(s)) for s in re.split(r"[.!?;]\s+|\n", text)]

    def found(items: Sequence[RubricItem], trap: bool) -> dict[str, str]:
        matches = {item.id: _first_match(item, sentences, trap) for item in items}
        return {id: words for id, words in matches.items() if words}

    return found(points, trap=False), found(traps, trap=True)


def _is_word_list(text: str) -> bool:
    """Many key words with nothing to join them claim nothing."""
    words = text.lower().split()
    return len(words) > 6 and not _FILLER & set(words) and not re.search(r"[,:;.\n]", text.strip())


def _first_match(
    item: RubricItem, sentences: Sequence[tuple[str, list[_Word]]], trap: bool
) -> str | None:
    for cue in item.cues:
        stems = [word.stem for word in _tokens(cue)]
        for sentence, words in sentences:
            span = _span(stems, words)
            if span and ("not" in stems or not _denied(span, words, trap)):
                return sentence[words[span[0]].start : words[span[1]].end]
    return None


def _span(stems: Sequence[str], words: Sequence[_Word]) -> tuple[int, int] | None:
    """The shortest run of words that holds all the stems, if it is short enough."""
    last_seen: dict[str, int] = {}
    spans = []
    for index, word in enumerate(words):
        hits = [stem for stem in stems if _same(word.stem, stem)]
        last_seen |= dict.fromkeys(hits, index)
        if hits and len(last_seen) == len(set(stems)):
            spans.append((min(last_seen.values()), index))
    spans = [span for span in spans if span[1] - span[0] <= _SLACK * (len(stems) - 1)]
    return min(spans, key=lambda span: span[1] - span[0], default=None)


def _denied(span: tuple[int, int], words: Sequence[_Word], trap: bool) -> bool:
    first, last = span
    if not trap:
        before = words[max(0, first - 2) : first]
        return any(w.stem == "not" and w.clause == words[first].clause for w in before)
    clauses = range(words[first].clause, words[last].clause + 1)
    doubts = {"not", *map(_stem, _DOUBTS)}
    return any(word.stem in doubts for word in words if word.clause in clauses)


def _tokens(sentence: str) -> list[_Word]:
    lowered = sentence.replace("’", "'").replace("İ", "i").lower()
    ends = [match.start() for match in _CLAUSE_END.finditer(lowered)]
    return [
        _Word(_stem(word[0]), word.start(), word.end(), sum(end < word.start() for end in ends))
        for word in re.finditer(r"[^\W_]+(?:'\w+|\+\+)?", lowered)
        if word[0] not in _FILLER
    ]


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    if word in _NEGATORS or re.fullmatch(r"\w+n't|(do|does|is|ca|wo)nt", word):
        return "not"
    word = re.sub(r"is(?=e|ation|ing)", "iz", word).replace("centre", "center")
    word = re.sub(r"(?<=\w{3})(?:'s|ies|es|(?<!s)s)$", "", word.replace("bour", "bor"))
    return re.sub(r"(?<=\w{3})(?:ation|ing|ed|ly|e|y)$", "", word)


def _same(typed: str, stem: str) -> bool:
    """Equal but for a typo. Short words must be equal, and an added prefix is no typo."""
    if typed == stem or min(len(typed), len(stem)) < 4 or typed[0] != stem[0]:
        return typed == stem
    return len(stem) > 4 and OSA.distance(typed, stem) <= (2 if len(stem) > 8 else 1)
