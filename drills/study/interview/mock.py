"""A mock interview as it is sat: the clock, the moves between questions, and the marking."""

import time
from collections.abc import Callable, Sequence
from typing import Literal

from drills.study.answer import Answer, answer_of
from drills.study.catalogue import Catalogue
from drills.study.database import StoreError
from drills.study.interview import history
from drills.study.interview.answers import (
    Changed,
    answers_to,
    final_marks,
    rebuild,
    record_of,
    write_answers,
    write_marks,
)
from drills.study.interview.plans import new_id
from drills.study.interview.record import Asked, Saved, Ticked
from drills.study.interview.report import deliver
from drills.study.interview.scorecard import Scorecard, tally
from drills.study.store import Store
from quizbank.answers.code import CodeKey
from quizbank.answers.open import Ticks
from quizbank.errors import UserError
from quizbank.marking import Mark, Marks
from quizbank.pack import Pack
from quizbank.question import Question

Stopwatch = Callable[[], float]  # seconds from any start; it never runs backwards
Pace = Literal["ahead", "on pace", "behind"]

SAVE_EVERY = 2.0  # seconds: the most time that a crash gives back


class Mock:
    """Every change is saved. A failed save never stops the mock: see `save_problem`."""

    def __init__(
        self, saved: Saved, pack: Pack, store: Store, stopwatch: Stopwatch = time.monotonic
    ) -> None:
        self.saved, self.sitting = saved, saved.sitting
        self.store, self.stopwatch = store, stopwatch
        self.save_problem = ""
        self.report_note = ""
        self.report_failed = self._warned = False
        self._on_question = True
        self.questions: dict[int, Question] = {}  # by place; none where the pack has changed
        self._answers: dict[int, list[str]] = {}
        self._by_ref = {asked.ref: asked for asked in self.sitting.questions}
        self.catalogue = Catalogue([pack])
        for index, asked in enumerate(self.sitting.questions):
            if not asked.left_out:
                self._rebuild(index, asked)
        self._read_at = self._save_at = stopwatch()

    def _rebuild(self, index: int, asked: Asked) -> None:
        try:
            question = rebuild(self.catalogue, asked, asked.seed)
            item = self.catalogue.items[asked.ref]
            answers = answers_to(asked, item, question)
        except Changed as change:
            if self.sitting.stage != "marked":
                asked.left_out = str(change)
            return
        self.questions[index], self._answers[index] = question, answers
        if self.sitting.stage != "marked":
            now = record_of(item, question, asked.section)
            asked.prompt, asked.numbered, asked.choices = now.prompt, now.numbered, now.choices
            write_answers(asked, question, answers)

    # The clock

    def start(self) -> None:
        """Start the clock, for the first time or after an interruption."""
        if not self.running:
            return
        self.sitting.interruptions += any(asked.seen for asked in self.sitting.questions)
        self._read_at = self.stopwatch()
        first = next((i for i in (self.current, *self.questions) if self.can_show(i)), None)
        if first is None:
            self.end()
        else:
            self.show(first)

    @property
    def running(self) -> bool:
        return self.sitting.stage == "running"

    def tick(self) -> None:
        """Read the clock, and end the mock at zero. Call it as often or as seldom as suits."""
        self._read_clock()
        if self.running and not self.sitting.seconds_left:
            self.end()
        elif self.running and self._read_at >= self._save_at:
            self.save()

    def _read_clock(self) -> None:
        now = self.stopwatch()
        if self.running:
            allowed = self.sitting.minutes * 60
            used = min(self.sitting.seconds + now - self._read_at, allowed)
            spent = (used - self.sitting.seconds) * self._on_question
            self.asked.seconds = min(self.asked.seconds + spent, allowed)
            self.sitting.seconds = used
        self._read_at = now

    def look_at_question(self, looking: bool) -> None:
        """Time on the list of questions is charged to none of them."""
        self._read_clock()
        self._on_question = looking

    @property
    def end_is_near(self) -> bool:
        allowed = self.sitting.minutes * 60
        return self.sitting.seconds_left <= min(max(allowed / 10, 15), allowed / 2, 300)

    def take_warning(self) -> bool:
        """True once, when the end is near."""
        due = self.running and self.end_is_near and not self._warned
        self._warned |= due
        return due

    @property
    def progress(self) -> float:
        """The share of the work that is submitted, by the time that each question should take."""
        return self._share([asked for asked in self.sitting.counted if asked.submitted])

    @property
    def pace(self) -> Pace:
        used = self.sitting.seconds / (self.sitting.minutes * 60)
        in_hand = 0.0 if self.asked.submitted else self._share([self.asked])
        if used > self.progress + in_hand:
            return "behind"
        return "ahead" if used < self.progress - 0.1 else "on pace"

    def _share(self, some: Sequence[Asked]) -> float:
        whole = sum(asked.expected_seconds for asked in self.sitting.counted)
        return sum(asked.expected_seconds for asked in some) / (whole or 1)

    # Moving and answering

    @property
    def current(self) -> int:
        return self.saved.current

    @property
    def asked(self) -> Asked:
        return self.sitting.questions[self.current]

    @property
    def question(self) -> Question:
        return self.questions[self.current]

    def _parents(self, index: int) -> list[Asked]:
        parents = (self._by_ref[ref] for ref in self.sitting.questions[index].follows)
        return [parent for parent in parents if not parent.left_out]

    def can_show(self, index: int) -> bool:
        """A follow-up waits until what it follows is submitted."""
        return index in self.questions and all(p.submitted for p in self._parents(index))

    @property
    def will_lock(self) -> bool:
        """Whether a follow-up comes after the current question."""
        return any(self.asked.ref in asked.follows for asked in self.sitting.counted)

    def state(self, index: int) -> str:
        asked = self.sitting.questions[index]
        states = {
            "left out": bool(asked.left_out),
            "follow-up": not self.can_show(index),
            "locked": asked.locked,
            "answered": asked.submitted and asked.answered,
            "begun": asked.answered,
            "skipped": asked.seen and index != self.current,
        }
        return next((state for state, holds in states.items() if holds), "to do")

    @property
    def overview(self) -> list[list[str]]:
        """Each question's number, section and state. It gives no question away."""
        return [
            [str(index + 1), asked.section, self.state(index) + ", flagged" * asked.flagged]
            for index, asked in enumerate(self.sitting.questions)
        ]

    @property
    def answerable(self) -> list[int]:
        questions = self.sitting.questions
        return [i for i in self.questions if self.can_show(i) and not questions[i].locked]

    @property
    def previous(self) -> int:
        """The nearest question before this one that can still be answered, or else this one."""
        return max((i for i in self.answerable if i < self.current), default=self.current)

    @property
    def to_return_to(self) -> list[int]:
        """The questions that can still be answered, and are flagged or not submitted."""
        places = ((index, self.sitting.questions[index]) for index in self.answerable)
        return [
            i for i, asked in places if asked.flagged or not (asked.submitted and asked.answered)
        ]

    def show(self, index: int) -> bool:
        self._read_clock()
        if not (self.running and self.can_show(index)):
            return False
        for parent in self._parents(index):
            parent.locked = True
        self.saved.current, self._on_question = index, True
        self.asked.seen = True
        self.save()
        return True

    def advance(self) -> bool:
        """Show the next question that is not submitted, if there is one after this."""
        later = (index for index in self.questions if index > self.current)
        return any(self.show(i) for i in later if not self.sitting.questions[i].submitted)

    def write(self, answers: Sequence[str]) -> None:
        """Keep what is typed so far, which counts at the end even if it is not submitted.

        The next tick saves it, so that no key press waits for the disk.
        """
        answers = [
            "" if isinstance(part.key, CodeKey) and text == part.key.starter else text
            for part, text in zip(self.question.parts, answers, strict=True)
        ]
        if self.running and not self.asked.locked and answers != self._answers[self.current]:
            self._answers[self.current] = answers
            write_answers(self.asked, self.question, answers)
            self._save_at = self._read_at

    def submit(self, answers: Sequence[str]) -> None:
        self.write(answers)
        if self.running:
            self.asked.submitted = True
            self._save_at = self._read_at  # by the move that follows, or else by the next tick

    def toggle_flag(self) -> None:
        self.asked.flagged = not self.asked.flagged
        self.save()

    def end(self) -> None:
        self._read_clock()
        if self.running:
            self.sitting.timed_out = not self.sitting.seconds_left
            if self.sitting.timed_out and self._on_question and self.asked.type == "open":
                self.asked.submitted = True  # they may have been saying it aloud
            self.sitting.stage = "ended"
            self.save()

    def save(self) -> None:
        self._read_clock()
        self._save_at = self._read_at + SAVE_EVERY
        try:
            stored = history.load(self.store, self.sitting.id)
            if stored and stored.sitting.interruptions > self.sitting.interruptions:
                self.sitting.id = new_id()  # another window resumed it: keep both
            history.save(self.store, self.saved)
        except StoreError as error:
            self.save_problem = str(error)
        else:
            self.save_problem = ""

    # After the end

    def mark(self) -> None:
        """Mark an ended mock, once. This runs the candidate's code, so it can take seconds."""
        if self.sitting.stage != "ended":
            return
        answers = [self._mark_one(index) for index in self.questions]
        shown = {asked.ref for asked in self.sitting.counted if asked.seen}
        self._settle("", [answer for answer in answers if answer.confirmed and answer.ref in shown])

    @property
    def to_confirm(self) -> list[int]:
        return [index for index in self.sitting.unconfirmed if index in self.questions]

    def confirm(self, index: int, ticks: Ticks) -> None:
        asked = self.sitting.questions[index]
        asked.ticks = Ticked(sorted(ticks.points), sorted(ticks.traps))
        self._settle(f"/{asked.ref}", [self._mark_one(index)])

    def _mark_one(self, index: int) -> Answer:
        asked, question = self.sitting.questions[index], self.questions[index]
        marks = final_marks(asked, question, asked.answers)
        write_marks(asked, question, marks)
        ticks = asked.ticks.ticks if asked.ticks else None
        same_data = not self.catalogue.item(asked.ref).has_new_numbers
        return answer_of(
            question, asked.answers, marks,
            ticks=ticks, seconds=asked.seconds, mode="interview", same_data=same_data,
        )  # fmt: skip

    def _settle(self, batch: str, answers: Sequence[Answer]) -> None:
        """Log before saving: after a crash between the two, the batch is not logged twice."""
        self.sitting.stage = "marked"
        self.sitting.score = tally(self.sitting.counted).share
        self._write_report()
        try:
            self.store.log_once(f"mock/{self.sitting.id}{batch}", answers)
        except StoreError as error:
            self.save_problem = str(error)
        else:
            self.save()

    def _write_report(self) -> None:
        if self.saved.report is None:
            return
        try:
            self.report_note = deliver(self.scorecard(), self.saved.report)
        except UserError as error:
            self.report_note, self.report_failed = str(error), True
        else:
            self.report_failed = False

    def scorecard(self) -> Scorecard:
        try:
            return Scorecard(self.sitting, history.earlier_sittings(self.store, self.sitting))
        except StoreError:
            return Scorecard(self.sitting, [])  # `save_problem` tells of the store

    def answers(self, index: int) -> list[str]:
        return self._answers[index]

    def marks(self, index: int) -> Marks:
        """The marks of a question to review. Code is not run a second time."""
        asked, question = self.sitting.questions[index], self.questions[index]
        if asked.type != "code":
            return final_marks(asked, question, self._answers[index])
        (part,), (kept,) = question.parts, asked.parts
        found = Mark(part.id, kept.verdict, kept.score, kept.given, kept.slip, kept.feedback)
        return Marks((found,))
