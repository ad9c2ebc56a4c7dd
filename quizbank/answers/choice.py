"""Lettered choices: one, several, or true against false."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase as LETTERS

from quizbank.answers.kind import Judgement, Key, Unreadable
from quizbank.answers.names import scan
from quizbank.schema import Choice

MAX_CHOICES = len(LETTERS)


def read_letters(text: str, count: int) -> list[int]:
    """The indices of the letters typed, in order."""
    found = scan(text, list(LETTERS[:count]), noun="choice")
    return [LETTERS.index(letter) for _, letter in found]


def show_letters(indices: Iterable[int]) -> str:
    return ", ".join(LETTERS[index] for index in indices)


def _one_line(text: str) -> str:
    return " ".join(text.split())


@dataclass(frozen=True)
class ChoiceKey(Key[int]):
    options: Sequence[Choice]

    def read(self, text: str) -> int:
        typed = _one_line(text).casefold()
        spelled = [
            i for i, choice in enumerate(self.choices) if _one_line(choice).casefold() == typed
        ]
        is_letter = typed.upper() in list(LETTERS[: len(self.options)])
        if len(spelled) == 1 and not is_letter:
            return spelled[0]
        picked = read_letters(re.sub(r"^(option|choice) ", "", typed), len(self.options))
        if len(picked) != 1:
            raise Unreadable(f"Type one letter, from A to {LETTERS[len(self.options) - 1]}.")
        return picked[0]

    def show(self, value: int) -> str:
        return LETTERS[value]

    def judge(self, value: int) -> Judgement:
        return Judgement(float(self.options[value].correct), self.options[value].why)

    @property
    def text(self) -> str:
        return next(LETTERS[i] for i, option in enumerate(self.options) if option.correct)

    @property
    def how_to_type(self) -> str:
        return "Type a letter."

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(option.text for option in self.options)


class TrueFalseKey(ChoiceKey):
    def __init__(self, answer: bool) -> None:
        super().__init__(
            (Choice(text="True", correct=answer), Choice(text="False", correct=not answer))
        )

    def read(self, text: str) -> int:
        word = text.casefold().strip(" .!()")
        for index, words in enumerate(("a t true y yes", "b f false n no")):
            if word in words.split():
                return index
        raise Unreadable(self.how_to_type)

    def show(self, value: int) -> str:
        return self.choices[value].lower()

    @property
    def text(self) -> str:
        return self.show(0 if self.options[0].correct else 1)

    @property
    def how_to_type(self) -> str:
        return "Type true or false (t or f will do)."


@dataclass(frozen=True)
class MultiKey(Key[frozenset[int]]):
    options: Sequence[Choice]

    def read(self, text: str) -> frozenset[int]:
        picked = frozenset(read_letters(text, len(self.options)))
        if not picked:
            raise Unreadable(self.how_to_type)
        return picked

    def show(self, value: frozenset[int]) -> str:
        return show_letters(sorted(value))

    def judge(self, value: frozenset[int]) -> Judgement:
        right = self._right
        notes = [
            f"{LETTERS[i]} is wrong. {self.options[i].why}".strip() for i in sorted(value - right)
        ]
        if right - value:
            notes.append(f"You missed {self.show(right - value)}.")
        score = max(0, len(value & right) - len(value - right)) / len(right)
        return Judgement(score, "\n\n".join(notes))

    @property
    def _right(self) -> frozenset[int]:
        return frozenset(i for i, option in enumerate(self.options) if option.correct)

    @property
    def text(self) -> str:
        return self.show(self._right)

    @property
    def how_to_type(self) -> str:
        return "Type the letters of all that apply."

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(option.text for option in self.options)
