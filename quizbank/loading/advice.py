"""Warnings about a pack that loads, but may not do what its author meant."""

import re
from string import ascii_uppercase as LETTERS

from quizbank.errors import did_you_mean
from quizbank.loading.report import Report
from quizbank.pack import Pack
from quizbank.schema import ChoiceEntry, Entry, MultiEntry, NumberEntry
from quizbank.text import quoted

NAMED_LETTER = re.compile(r"\(?\b([A-Za-z])\b\)?")
_ONLY_LETTERS = re.compile(
    r"((both|either|neither|only|options|choices|answers) )?\(?[a-z]\)?"
    r"((,? (and|or|nor|&) |, ?)\(?[a-z]\)?)+( only| are (correct|right|true))?\.?",
    re.IGNORECASE,
)


def advise(pack: Pack, topics: set[str], report: Report) -> None:
    """`topics` are those that the pack's questions are listed under."""
    for entry in pack.entries:
        _advise_on_question(entry, report)
    _advise_on_topics(pack, report)
    if not report.complete:
        return
    for primer in pack.primers:
        if primer.topic not in topics:
            report.warn(_unused(primer.topic, topics), primer, "topic")
    folded = {topic.casefold() for topic in topics}
    for section in (section for plan in pack.plans for section in plan.sections):
        for topic in section.topics:
            if topic.casefold() not in folded:
                report.warn(_unused(topic, topics), section, "topics")


def _advise_on_topics(pack: Pack, report: Report) -> None:
    spellings: dict[str, str] = {}
    for entry in pack.entries:
        first = spellings.setdefault(re.sub(r"[\s._-]", "", entry.topic.casefold()), entry.topic)
        if first != entry.topic:
            message = f"The topic {quoted(entry.topic)} is {quoted(first)} in an earlier question."
            report.warn(f"{message} Write both alike.", entry, "topic")


def _unused(topic: str, topics: set[str]) -> str:
    fix = did_you_mean(topic, sorted(topics)) or " Add one, or remove this."
    return f"No question has the topic {quoted(topic)}.{fix}"


def _advise_on_question(entry: Entry, report: Report) -> None:
    if isinstance(entry, ChoiceEntry | MultiEntry):
        for index in choices_naming_letters(entry):
            choice = entry.choices[index]
            message = f"Choices are shuffled, so the letters in {quoted(choice.text)} will name"
            report.warn(f"{message} other ones. Spell them out, or use 'type: multi'.", choice)
    elif isinstance(entry, NumberEntry) and re.fullmatch(r"0\d+|\d+(-\d+)+", entry.answer):
        message = f"{quoted(entry.answer)} is read as a number or a sum."
        report.warn(f"{message} If it is a code or a range, use 'type: text'.", entry, "answer")


def choices_naming_letters(entry: ChoiceEntry | MultiEntry) -> list[int]:
    """The positions of choices such as "Both A and B", where no points are named A and B."""
    texts = [choice.text for choice in entry.choices]
    lettered = [index for index, text in enumerate(texts) if _ONLY_LETTERS.fullmatch(text)]
    if entry.figure is not None or not lettered:
        return []
    in_prompt = set(re.findall(r"\b[B-Zb-z]\b", entry.prompt))
    plain = {LETTERS[i] for i, text in enumerate(texts[:26]) if i not in lettered and len(text) > 1}
    return [
        index
        for index in lettered
        if in_prompt.isdisjoint(named := NAMED_LETTER.findall(texts[index]))
        and {letter.upper() for letter in named} <= plain
    ]
