"""Marking a class's reports again by today's pack. No code from a report is ever run."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from drills.authoring.report_files import Handed
from drills.study.catalogue import Catalogue
from drills.study.interview.answers import (
    Changed,
    answers_to,
    final_marks,
    find_item,
    picked_texts,
    rebuild,
    ticked_traps,
    was_reworded,
)
from drills.study.interview.record import Asked, Sitting
from drills.study.interview.report import read_report
from drills.study.interview.scorecard import Tally
from quizbank.answers.choice import ChoiceKey, MultiKey
from quizbank.errors import CheckFailed
from quizbank.pack import Pack
from quizbank.question import Question
from quizbank.text import one_line

SELF_REPORTED = ("open", "code")
MOST_KEPT_DRILLS = 200


@dataclass(frozen=True)
class Result:
    """One student's answer to one question, as marked today."""

    ref: str
    type: str
    weight: float
    score: float
    answered: bool
    confirmed: bool = True
    text: str = ""  # of an open answer
    wrong_choices: tuple[str, ...] = ()  # Markdown
    slips: tuple[str, ...] = ()
    traps: tuple[str, ...] = ()


@dataclass(frozen=True)
class Student:
    name: str
    place: str
    plan: str
    started: datetime
    minutes: float
    seconds: float
    results: Sequence[Result]
    notes: Sequence[str]

    def points(self, *types: str) -> Tally:
        """Of these types of question; with none named, of all that the machine has marked."""
        own = (
            r for r in self.results if (r.type in types if types else r.type not in SELF_REPORTED)
        )
        return sum((Tally(r.score * r.weight, r.weight) for r in own), Tally())


@dataclass
class MarkedClass:
    students: list[Student] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # each names its file or question
    packs: dict[str, Path] = field(default_factory=dict)  # those that marked a report, by id


def mark_reports(files: Iterable[Handed], packs: Sequence[Pack]) -> MarkedClass:
    marker = _Marker(packs)
    for handed in files:
        try:
            if handed.problem:
                raise CheckFailed(handed.problem)
            marker.add(handed.place, read_report(handed.data))
        except CheckFailed as error:
            marker.marked.problems.append(f"{handed.place} is left out: {error}")
    return marker.finish()


class _Marker:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self.marked = MarkedClass()
        self._packs = {pack.id: (pack, Catalogue([pack])) for pack in packs}
        self._questions: dict[tuple[str, int, str], Question] = {}
        self._drills: dict[tuple[str, int, str], Question] = {}
        self._first: dict[tuple[str, ...], str] = {}  # where a sitting or a name was first met
        self._changed = defaultdict[tuple[str, str], list[str]](list)
        self._reworded: dict[str, None] = {}  # refs, in order

    def add(self, place: str, sitting: Sitting) -> None:
        if sitting.pack not in self._packs:
            raise CheckFailed(f"it is for the pack '{sitting.pack}'. Name that pack with --pack.")
        pack, catalogue = self._packs[sitting.pack]
        name = one_line(sitting.name)
        self._check_repeats(place, sitting, name.casefold())
        self.marked.packs[pack.id] = pack.path
        results = []
        for asked in sitting.questions:
            try:
                results.append(self._result(catalogue, asked))
            except Changed as change:
                self._changed[asked.ref, str(change)].append(place)

        planned = next((plan.minutes for plan in pack.plans if plan.id == sitting.plan), None)
        left_out = len(sitting.questions) - len(results)
        unconfirmed = sum(not result.confirmed for result in results)
        notes = {
            "timed out": sitting.timed_out,
            "interrupted": sitting.interruptions,
            f"allowed {sitting.minutes:g} min": sitting.minutes != planned,
            f"{left_out} left out": left_out,
            f"{unconfirmed} unconfirmed": unconfirmed,
        }
        self.marked.students.append(
            Student(
                name or f"(no name) {place}",
                place,
                sitting.plan,
                sitting.started,
                sitting.minutes,
                sitting.seconds,
                results,
                [note for note, holds in notes.items() if holds],
            )
        )

    def _check_repeats(self, place: str, sitting: Sitting, name: str) -> None:
        if first := self._first.get(("report", sitting.id, name)):
            raise CheckFailed(f"it repeats {first}.")
        if first := self._first.get(("sitting", sitting.id)):
            self.marked.problems.append(
                f"{place} repeats the sitting in {first} under another name. Both are counted."
            )
        elif name and (first := self._first.get(("name", name, sitting.pack, sitting.plan))):
            self.marked.problems.append(
                f"{place} repeats the name in {first}, for another sitting. Both are counted."
            )
        self._first["report", sitting.id, name] = place
        self._first.setdefault(("sitting", sitting.id), place)
        self._first.setdefault(("name", name, sitting.pack, sitting.plan), place)

    def _result(self, catalogue: Catalogue, asked: Asked) -> Result:
        if asked.left_out:
            raise Changed("it changed while the mock was being sat")
        item = find_item(catalogue, asked)
        if item.entry is not None and item.type == "code":
            return Result(asked.ref, "code", item.entry.weight, asked.score, asked.answered)
        question = self._question(catalogue, asked)
        answers = answers_to(asked, item, question)
        if was_reworded(asked, item, question):
            self._reworded[asked.ref] = None
        if asked.unconfirmed:
            return Result(asked.ref, "open", question.weight, 0.0, True, False, answers[0])
        marks = final_marks(asked, question, answers)
        return Result(
            asked.ref,
            item.type,
            question.weight,
            marks.score,
            asked.answered,
            text=answers[0] if item.type == "open" else "",
            wrong_choices=() if item.drill else _wrong_choices(question, answers[0]),
            slips=marks.slips,
            traps=tuple(ticked_traps(asked, question)),
        )

    def _question(self, catalogue: Catalogue, asked: Asked) -> Question:
        """Picks are kept by their text, so one order of the choices serves everybody."""
        is_drill = asked.type == "drill"
        known = self._drills if is_drill else self._questions
        key = asked.ref, asked.level, json.dumps(asked.data) if is_drill else ""
        if key not in known:
            if len(self._drills) >= MOST_KEPT_DRILLS:  # without --seed, no two are the same
                self._drills.clear()
            known[key] = rebuild(catalogue, asked, seed=0)
        return known[key]

    def finish(self) -> MarkedClass:
        for (ref, why), places in self._changed.items():
            where = ", ".join(places[:2]) + f" and {len(places) - 2} more" * (len(places) > 2)
            self.marked.problems.append(
                f"{ref} no longer matches the pack: {why}. It is left out of {where}. "
                "To count it, put it back as they saw it, and change only its key."
            )
        self.marked.problems += (
            f"{ref} is counted, as its wording has changed only by what looks like a typo. "
            "If it now asks something else, give it a new id."
            for ref in self._reworded
        )
        students = sorted(self.marked.students, key=lambda student: _natural(student.name))
        sittings = Counter((student.name.casefold(), student.plan) for student in students)
        self.marked.students = [
            replace(one, notes=[*one.notes, "name repeated"])
            if sittings[one.name.casefold(), one.plan] > 1
            else one
            for one in students
        ]
        return self.marked


def _natural(name: str) -> str:
    """So that Student 7 sorts before Student 30."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), name.casefold())


def _wrong_choices(question: Question, answer: str) -> tuple[str, ...]:
    part = question.parts[0]
    if not isinstance(part.key, ChoiceKey | MultiKey):
        return ()
    picked = picked_texts(part, answer)
    return tuple(o.text for o in part.key.options if not o.correct and o.text in picked)
