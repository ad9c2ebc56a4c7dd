"""Questions whose choices have letters in the source, as in Aiken and in spreadsheets."""

import re
from collections.abc import Mapping

from quizbank.exchange.draft import Draft, from_plain
from quizbank.schema import Choice, ChoiceEntry, MultiEntry


def read_letters(text: str) -> set[str]:
    """The letters or numbers in "B", "b)" or "A, C and D"."""
    return set(re.split(r"(?:[\s,;|&.()]|\bAND\b)+", text.upper())) - {""}


def lettered_entry(
    draft: Draft,
    prompt: str,
    choices: Mapping[str, str],
    right: set[str],
    *,
    whys: Mapping[str, str] | None = None,
    explanation: str = "",
) -> ChoiceEntry | MultiEntry:
    """`choices` and `whys` hold plain text, by letter."""
    if re.search(r"\b(?i:answer|option|choice)s? (is )?\(?[A-Z]\b|\b[A-Z] is (correct|right)",
                 explanation):  # fmt: skip
        draft.note("Its explanation names a choice by letter, but choices are shuffled. Reword it.")
    kind = MultiEntry if len(right) > 1 else ChoiceEntry
    return kind(
        id="",
        prompt=prompt,
        explanation=explanation,
        choices=[
            Choice(
                text=from_plain(text),
                correct=letter in right,
                why=from_plain((whys or {}).get(letter, "")),
            )
            for letter, text in choices.items()
        ],
    )
