"""What is shown below the prompt: the answers so far, and then their verdicts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rich.console import Group, RenderableType
from rich.text import Text

from drills.tui.prose import Ink, hanging, rendered, spaced
from drills.tui.question.entry import picked_choices, reading
from quizbank.answers.arrange import Arrangement, MatchKey
from quizbank.answers.code import CodeKey
from quizbank.answers.open import OpenKey
from quizbank.marking import Mark, Marks
from quizbank.question import Part, Question
from quizbank.text import counted, printable
from quizbank.verdict import Verdict


def parts_so_far(question: Question, answers: Sequence[str], at: int, ink: Ink) -> RenderableType:
    rows = []
    for index, (part, text) in enumerate(zip(question.parts, answers, strict=True)):
        readable, said = reading(part.key, text) if index != at else (False, "")
        label = Text(printable(part.label), "bold" if index == at else ink.muted)
        line = Text.assemble(label, (f"  {said}" if readable else "", ink.primary))
        rows.append((Text("▸ " if index == at else "  ", ink.accent), line))
    return hanging(*rows)


def verdicts(question: Question, marks: Marks, answers: Sequence[str], ink: Ink) -> RenderableType:
    key = question.parts[0].key
    if isinstance(key, OpenKey):
        return spaced(*_open_answer(key, marks, ink))
    headline = ink.verdict(marks.verdict)
    if 0 < marks.score < 1:
        hints = f" after {counted(marks.hints, 'hint')}" if marks.hints else ""
        headline.append(f"  {marks.score:.0%}{hints}", ink.muted)
    each = list(zip(question.parts, marks.parts, answers, strict=True))
    if len(each) == 1:
        if isinstance(key, Arrangement) and marks.verdict is not Verdict.CORRECT:
            return Group(headline, _arranged(key, picked_choices(key, answers[0]), ink))
        return Group(headline, *_details(*each[0], ink))
    lines, told = [], set()
    for part, found, typed in each:
        again = found.slip in told and found.slip is not None
        told.add(found.slip)
        lines.append(
            _part_verdict(
                part, replace(found, feedback="As above.") if again else found, typed, ink
            )
        )
    return spaced(headline, Group(*lines))


def _arranged(key: Arrangement, picked: Sequence[int], ink: Ink) -> RenderableType:
    """The right order or matches in words, and which of them the learner had."""
    rows = []
    for place, right in enumerate(key.right):
        had = list(picked[place : place + 1]) == [right]
        marker = Text.assemble(("✓ ", ink.good) if had else ("✗ ", ink.bad), f"{place + 1}. ")
        left = f"{key.numbered[place]} → " if isinstance(key, MatchKey) else ""
        rows.append((marker, rendered(left + key.items[right], ink)))
    return Group(Text(f"The answer is {key.shown}", ink.muted), hanging(*rows))


def _part_verdict(part: Part, found: Mark, typed: str, ink: Ink) -> RenderableType:
    head = Text.assemble(ink.verdict(found.verdict), "  ", printable(part.label))
    if found.verdict is Verdict.CORRECT:
        return head.append(f"  {found.read_as}", ink.muted)
    return Group(head, hanging(("  ", Group(*_details(part, found, typed, ink)))))


def _details(part: Part, found: Mark, typed: str, ink: Ink) -> Iterator[RenderableType]:
    if found.verdict is Verdict.UNREADABLE:
        yield Text(printable(found.feedback) if typed.strip() else "Not answered.")
    if isinstance(part.key, CodeKey):
        if typed.strip():
            yield Group(
                Text("Your code", f"bold {ink.primary}"), Text(printable(typed).rstrip() + "\n")
            )
    else:
        line = Text()
        if found.read_as:
            line.append("Yours ", ink.muted).append(f"{found.read_as}   ")
        if found.verdict is not Verdict.CORRECT:
            line.append("Answer ", ink.muted).append(printable(part.key.shown), "bold")
        yield line
    if found.feedback and found.verdict is not Verdict.UNREADABLE:
        yield rendered(found.feedback, ink)


def _open_answer(key: OpenKey, marks: Marks, ink: Ink) -> Iterator[RenderableType]:
    found = marks.parts[0]
    if found.verdict is not Verdict.UNCONFIRMED:
        yield Group(ink.verdict(found.verdict), Text(found.feedback))
    if found.read_as:
        yield Group(Text("Your answer", f"bold {ink.primary}"), Text(found.read_as))
    yield Group(Text("Model answer", f"bold {ink.primary}"), rendered(key.answer, ink))


def explanation(question: Question, step: int | None, ink: Ink) -> RenderableType:
    """The explanation, and the step of the worked solution that the figure shows."""
    blocks: list[RenderableType] = []
    if question.solution:
        count = len(question.solution)
        title = Text("Worked solution", f"bold {ink.primary}")
        if step is None:
            blocks.append(title.append(f"  → for step 1 of {count}", f"not bold {ink.muted}"))
        else:
            title.append(f"  step {step + 1} of {count}", f"not bold {ink.muted}")
            blocks.append(Group(title, rendered(question.solution[step].text, ink)))
    if question.explanation and step in (None, len(question.solution) - 1):
        blocks.insert(0 if step is None else len(blocks), rendered(question.explanation, ink))
    return spaced(*blocks)


def hints_taken(hints: Sequence[str], ink: Ink) -> RenderableType:
    labels = (Text(f"Hint {number} ", f"bold {ink.accent}") for number in range(1, len(hints) + 1))
    return hanging(*zip(labels, (rendered(hint, ink) for hint in hints), strict=True))
