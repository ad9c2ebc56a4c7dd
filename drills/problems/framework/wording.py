"""Numbers, lists and tables as prompts and solutions write them, in pack Markdown."""

from collections.abc import Iterable, Sequence

from quizbank.answers.number import fixed

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def given(value: float) -> str:
    """A number of the data, in full."""
    return fixed(float(f"{value:.12g}"), 30)


def signed(text: str) -> str:
    """A number that can follow an operator."""
    return f"({text})" if text.startswith("-") else text


def bracketed(coordinates: Sequence[str]) -> str:
    return coordinates[0] if len(coordinates) == 1 else f"({', '.join(coordinates)})"


def place(point: Iterable[float]) -> str:
    return bracketed([given(value) for value in point])


def placed(name: str, point: Sequence[float]) -> str:
    return f"{name} = {place(point)}" if len(point) == 1 else f"{name} {place(point)}"


def in_words(items: Sequence[str]) -> str:
    """A, B and C."""
    if len(items) < 2:
        return items[0] if items else "none"
    return f"{', '.join(items[:-1])} and {items[-1]}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---", *["--:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
