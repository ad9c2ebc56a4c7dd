"""The learner's work on the coding exercises: drafts, and the checks that enter the log."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from drills.study.answer import answer_of
from drills.study.database import StoreError
from drills.study.store import Store
from quizbank.marking import Mark, Marks
from quizbank.schema import CodeEntry
from quizbank.verdict import Verdict

if TYPE_CHECKING:
    from drills.problems.coding.exercise import Exercise
    from drills.problems.coding.report import Report
    from drills.study.catalogue import Catalogue

KIND = "code-draft"
FORMAT = 1


class Draft(msgspec.Struct, frozen=True):
    source: str
    passes: int = 0  # at the last check
    cases: int = 0  # none before the first
    checked: str = ""  # the source at that check
    verdict: Verdict = Verdict.WRONG
    previous: str = ""  # what starting over replaced
    format: int = FORMAT

    @property
    def is_checked(self) -> bool:
        """Whether the last check was of the code as it is now."""
        return self.cases > 0 and self.checked == self.source

    @property
    def solved(self) -> bool:
        return self.is_checked and self.passes == self.cases


def read_drafts(store: Store) -> dict[str, Draft]:
    """By exercise."""
    try:
        drafts = msgspec.convert(store.documents(KIND), dict[str, Draft])
        if all(draft.format == FORMAT for draft in drafts.values()):
            return drafts
    except msgspec.ValidationError:
        pass
    raise StoreError(f"This version cannot read the code drafts in {store.path}. Upgrade it.")


class Practice:
    """One sitting at an exercise. Whatever saves may raise `StoreError`."""

    def __init__(self, store: Store, name: str, exercise: Exercise) -> None:
        self.name = name
        self.hints: Sequence[str] = ()  # those taken
        self.seen_solution = False
        self._store, self._exercise = store, exercise
        self.draft = read_drafts(store).get(name, Draft(exercise.starter))
        self._opened_with, self._began = self.draft, store.clock()
        self._checks, self._passed = 0, False

    def save(self, source: str) -> None:
        if source != self.draft.source:
            self._keep(replace(self.draft, source=source))

    def take_hint(self) -> None:
        self.hints = self._exercise.hints[: len(self.hints) + 1]

    def reveal(self) -> str:
        """The model solution. A pass after this is no first attempt."""
        self.seen_solution = True
        return self._exercise.explanation

    def record(self, catalogue: Catalogue, source: str, report: Report) -> None:
        """Log the first check and the first pass. The checks between them are debugging."""
        if source == self._exercise.starter:
            return
        passes, cases, verdict = report.passes, len(report.cases), report.judgement.verdict
        self._keep(replace(self.draft, passes=passes, cases=cases, checked=source, verdict=verdict))
        before = self._opened_with
        if self._passed or source == before.checked:
            return  # nothing new was shown
        self._checks += 1
        self._passed = report.passed
        if self._checks == 1 or report.passed:
            self._log(catalogue, source, report)

    def start_over(self, source: str) -> None:
        self._keep(Draft(self._exercise.starter, previous=source))
        self._opened_with = self.draft

    def _keep(self, draft: Draft) -> None:
        self._store.put_document(KIND, self.name, msgspec.to_builtins(draft))
        self.draft = draft

    def _log(self, catalogue: Catalogue, source: str, report: Report) -> None:
        refs = (
            item.ref
            for item in catalogue.items.values()
            if isinstance(item.entry, CodeEntry) and item.entry.exercise == self.name
        )
        if (ref := next(refs, None)) is None:
            return
        question, judged = catalogue.question(ref), report.judgement
        found = Mark(question.parts[0].id, judged.verdict, judged.score, slip=judged.slip)
        marks = Marks((found,), len(self.hints))
        # After the solution, or the feedback of an earlier sitting, it is no first attempt.
        attempt = self._checks + (self.seen_solution or self._opened_with.cases > 0)
        seconds = (self._store.clock() - self._began).total_seconds()
        self._store.log_answer(
            answer_of(question, [source], marks, seconds=seconds, mode="drill", attempt=attempt)
        )
