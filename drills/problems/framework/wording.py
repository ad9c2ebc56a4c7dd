"""Numbers, lists and tables as prompts and solutions write them, in pack Markdown."""

from collections.abc import Iterable, Sequence

from drills.problems.framework.shapes import Shapes, where
from engine import NOISE, Ints
from quizbank.answers.number import fixed
from quizbank.markup import escape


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


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---", *["--:"] * (len(header) - 1)]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))


def bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def said(name: str) -> str:
    """A name, as Markdown that shows it unchanged."""
    return name if name.isalnum() else escape(name)


class Words(Shapes):
    """A drill's own points and values."""

    def num(self, value: float, places: int | None = None) -> str:
        """A value of the working, with one place more than a length's answer."""
        return fixed(float(value), self.places + 1 if places is None else places)

    def square(self, value: float) -> str:
        return self.num(value, self.square_places + 1)

    def nums(self, values: Iterable[float], between: str = ", ", places: int | None = None) -> str:
        texts = [self.num(value, places) for value in values]
        return between.join(texts if between == ", " else map(signed, texts))

    def spot(self, point: Iterable[float], places: int | None = None) -> str:
        return bracketed([self.num(value, places) for value in point])

    def say(self, point: int) -> str:
        return said(self.names[point])

    def located(self, point: int) -> str:
        """Its name and, if they are short, its coordinates: a step is read without the prompt."""
        name = self.say(point)
        return placed(name, self.points[point].tolist()) if self.dimensions in (1, 2) else name

    def say_all(self, points: Iterable[int]) -> str:
        return ", ".join(map(self.say, points)) or "none"

    def braces(self, points: Iterable[int]) -> str:
        return f"{{{self.say_all(points)}}}"

    def say_groups(self, labels: Ints) -> str:
        found = sorted(set(labels.tolist()) - {NOISE})
        return in_words([self.braces(where(labels == label)) for label in found])

    def data_text(self) -> str:
        """All the points, or the matrix."""
        names = [said(name) for name in self.names]
        if self.case.distances:
            rows = zip(names, self.case.distances, strict=True)
            return table(["Dist.", *names], ([n, *map(given, r)] for n, r in rows))
        listed = ", ".join(map(placed, names, self.case.points or ()))
        return f"Points{' on a line' if self.dimensions == 1 else ''}: {listed}."

    @property
    def euclidean(self) -> str:
        """Names the metric, where there is a choice of one."""
        return "Distance is Euclidean. " if self.dimensions > 1 else ""
