"""Between a question and its record, in a form that outlives edits to the pack."""

import json
from collections.abc import Sequence
from dataclasses import replace

from drills.study.catalogue import Catalogue, Item
from drills.study.interview.record import Asked, PartResult
from quizbank.answers.choice import show_letters
from quizbank.answers.kind import Unreadable
from quizbank.answers.open import OpenKey, Ticks
from quizbank.errors import UserError
from quizbank.marking import Mark, Marks, mark, read_answer
from quizbank.markup import escape, to_plain
from quizbank.question import Part, Question
from quizbank.schema import CodeEntry, MatchEntry
from quizbank.text import printable
from quizbank.verdict import Verdict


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
        part.id: _picked(part, text)
        for part, text in zip(question.parts, answers, strict=True)
        if part.key.choices
    }


def _picked(part: Part, text: str) -> list[str]:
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
    elif item.type != "code" and _wording(asked.prompt, item) != _wording(question.prompt, item):
        raise Changed("its prompt has changed")
    if sorted(asked.numbered) != sorted(_numbered(item)):
        raise Changed("the items to match have changed")
    return [
        _relettered(asked, item, part, text) if part.key.choices else text
        for part, text in zip(question.parts, asked.answers, strict=True)
    ]


def _wording(prompt: str, item: Item) -> list[str]:
    """The words, without the numbered list that ends the prompt of a `match`."""
    listed = "\n\n1. " if item.type == "match" else None
    return (prompt.rpartition(listed)[0] if listed else prompt).split()


def _relettered(asked: Asked, item: Item, part: Part, typed: str) -> str:
    now = [choice.split() for choice in part.key.choices]
    shown = [choice.split() for choice in asked.choices.get(part.id, ())]
    picked = [choice.split() for choice in asked.picked.get(part.id, ())]
    if sorted(shown) != sorted(now) or any(choice not in now for choice in picked):
        raise Changed("its choices have changed")
    same_order = shown == now and asked.numbered == _numbered(item)
    if same_order and [choice.split() for choice in _picked(part, typed)] == picked:
        return typed
    if len(picked) == len(asked.numbered):
        picked = [picked[asked.numbered.index(left)] for left in _numbered(item)]
    return show_letters(now.index(choice) for choice in picked)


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
    picked = _picked(part, typed) if part.key.choices else []
    return "\n".join(map(to_plain, picked)) or typed
