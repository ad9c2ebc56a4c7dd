"""Between a question and its record, in a form that outlives edits to the pack."""

import json
from collections.abc import Sequence
from dataclasses import replace

from drills.study.catalogue import Catalogue, Item
from drills.study.interview.record import Asked, PartResult
from quizbank.answers.choice import MAX_CHOICES, show_letters
from quizbank.answers.kind import Unreadable
from quizbank.answers.open import OpenKey, Ticks
from quizbank.errors import UserError
from quizbank.marking import Mark, Marks, mark, read_answer
from quizbank.markup import escape, to_plain, without_numbered_list
from quizbank.question import Part, Question
from quizbank.schema import CodeEntry, MatchEntry
from quizbank.text import one_line, printable, quoted
from quizbank.typos import counterparts, is_same_but_for_typos
from quizbank.verdict import Verdict

MOST_QUOTED = 200  # characters of an old prompt


class Changed(Exception):
    """The pack no longer holds the question that was answered. The message says how it differs."""


def record_of(item: Item, question: Question, section: str) -> Asked:
    return Asked(
        ref=item.ref,
        section=section,
        type=item.type,
        topic=item.topic,
        level=question.level,
        seed=question.seed,
        weight=question.weight,
        title=to_plain(item.title),
        prompt=question.prompt,
        source=_source(item),
        data=json.loads(json.dumps(question.data and dict(question.data))),
        part_ids=[part.id for part in question.parts],
        numbered=_numbered(item),
        choices={part.id: list(part.key.choices) for part in question.parts if part.key.choices},
        answers=[""] * len(question.parts),
    )


def _source(item: Item) -> str | None:
    return item.entry.exercise if isinstance(item.entry, CodeEntry) else item.drill


def _numbered(item: Item) -> list[str]:
    return list(item.entry.pairs) if isinstance(item.entry, MatchEntry) else []


def write_answers(asked: Asked, question: Question, answers: Sequence[str]) -> None:
    asked.answers = [printable(text) for text in answers]
    asked.picked = {
        part.id: picked_texts(part, text)
        for part, text in zip(question.parts, answers, strict=True)
        if part.key.choices
    }


def picked_texts(part: Part, text: str) -> list[str]:
    try:
        value = read_answer(part.key, text)
    except Unreadable:
        return []
    indices = sorted(value) if isinstance(value, frozenset) else value
    return [part.key.choices[index] for index in ([value] if isinstance(value, int) else indices)]


def find_item(catalogue: Catalogue, asked: Asked) -> Item:
    """Raises `Changed`."""
    item = catalogue.items.get(asked.ref)
    if item is None:
        raise Changed("it is no longer in the pack")
    if (item.type, _source(item)) != (asked.type, asked.source):
        raise Changed("it is now another kind of question")
    return item


def rebuild(catalogue: Catalogue, asked: Asked, seed: int) -> Question:
    """The question by today's pack, on the recorded data. Raises `Changed`."""
    item = find_item(catalogue, asked)
    if item.drill is not None and asked.data is None:
        raise Changed("its data is missing")
    try:
        return catalogue.question(asked.ref, seed, asked.level, data=asked.data)
    except UserError as error:
        raise Changed(f"its data cannot be used ({error})") from error


def answers_to(asked: Asked, item: Item, question: Question) -> list[str]:
    """The recorded answers, in the letters that the question has now. Raises `Changed`."""
    if asked.part_ids != [part.id for part in question.parts]:
        raise Changed("it now has other parts")
    if item.drill is not None:
        now = json.loads(json.dumps(dict(question.data or {})))
        if not item.has_new_numbers and now != asked.data:
            raise Changed("its data has changed")
    elif item.type != "code":
        old, new = _lead(asked.prompt, item), _lead(question.prompt, item)
        if not is_same_but_for_typos(old, new):
            raise Changed(f"its prompt has changed from {quoted(old, MOST_QUOTED)}")
    rows = _places(asked.numbered, _numbered(item), "the items to match")
    return [
        _relettered(asked, part, text, rows) if part.key.choices else text
        for part, text in zip(question.parts, asked.answers, strict=True)
    ]


def was_reworded(asked: Asked, item: Item, question: Question) -> bool:
    """Whether the words of a question that still matches are not quite those that were read."""

    def words(record: Asked) -> set[str]:
        choices = (text for texts in record.choices.values() for text in texts)
        return set(map(one_line, (_lead(record.prompt, item), *record.numbered, *choices)))

    return item.drill is None and words(asked) != words(record_of(item, question, ""))


def _lead(prompt: str, item: Item) -> str:
    return without_numbered_list(prompt) if item.type == "match" else prompt


def _places(old: Sequence[str], new: Sequence[str], what: str) -> list[int]:
    """Where each old text is now. Raises `Changed`."""
    places = counterparts(old, new)
    if places is None:
        were = ", ".join(quoted(text) for text in old[:MAX_CHOICES])
        raise Changed(f"{what} have changed from {were}")
    return places


def _relettered(asked: Asked, part: Part, typed: str, rows: Sequence[int]) -> str:
    """`rows` holds the place that each numbered item of a `match` has now."""
    shown, picked = asked.choices.get(part.id, []), asked.picked.get(part.id, [])
    places = dict(zip(shown, _places(shown, part.key.choices, "its choices"), strict=True))
    if not places.keys() >= set(picked):
        raise Changed("what was picked is not among its choices")
    now = [places[text] for text in picked]
    if len(now) == len(rows):
        now = [place for _, place in sorted(zip(rows, now, strict=True))]
    unmoved = shown == list(part.key.choices) and list(rows) == sorted(rows)
    return typed if unmoved and picked_texts(part, typed) == picked else show_letters(now)


def final_marks(asked: Asked, question: Question, answers: Sequence[str]) -> Marks:
    """After the end nothing can be typed again, so what is missing or unreadable is wrong."""
    ticks = asked.ticks.ticks if asked.ticks else None if asked.answered else Ticks()
    marks = mark(question, answers, ticks=ticks)
    return Marks(tuple(map(_no_second_try, marks.parts, answers)))


def _no_second_try(found: Mark, typed: str) -> Mark:
    if found.verdict is not Verdict.UNREADABLE:
        return found
    why = escape(f"That could not be read. {found.feedback}") if typed.strip() else "Not answered."
    return replace(found, verdict=Verdict.WRONG, read_as="nothing", feedback=why)


def write_marks(asked: Asked, question: Question, marks: Marks) -> None:
    """Keep all that a scorecard and a report show, so that neither needs the pack again."""
    asked.score, asked.verdict = float(marks.score), marks.verdict
    asked.parts = [
        PartResult(
            label=part.label,
            verdict=found.verdict,
            score=float(found.score),
            given=_in_words(part, typed),
            key=_in_words(part, part.key.text) if part.key.choices else _plain_key(part),
            slip=found.slip,
            feedback=found.feedback,
        )
        for part, typed, found in zip(question.parts, asked.answers, marks.parts, strict=True)
    ]
    asked.traps = ticked_traps(asked, question)
    texts = [*(step.text for step in question.solution), question.explanation]
    asked.solution = "\n\n".join(to_plain(text) for text in texts if text)


def ticked_traps(asked: Asked, question: Question) -> list[str]:
    key = question.parts[0].key
    if not isinstance(key, OpenKey) or asked.ticks is None:
        return []
    return [to_plain(trap.text) for trap in key.traps if trap.id in asked.ticks.traps]


def _plain_key(part: Part) -> str:
    return to_plain(part.key.shown) if isinstance(part.key, OpenKey) else part.key.shown


def _in_words(part: Part, typed: str) -> str:
    picked = picked_texts(part, typed) if part.key.choices else []
    return "\n".join(map(to_plain, picked)) or typed
