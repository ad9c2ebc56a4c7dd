"""A drill's data as plots."""

from collections.abc import Iterable, Sequence
from typing import Any

from drills.problems.framework.shapes import Shapes, where
from engine import Ints
from quizbank.figure import Figure, Matrix, Ring, Scatter


class Figures(Shapes):
    def scatter(self, groups: Ints | None = None, **marks: Any) -> Scatter | None:
        """The points, if they can be plotted. `marks` are further fields of `Scatter`."""
        if self.case.points is None or self.dimensions > 2:
            return None
        labels = () if groups is None else groups.tolist()
        return Scatter(self.case.points, self.names, labels, **marks)

    def pairs_figure(
        self, pairs: Iterable[Sequence[int]], groups: Ints | None = None, **marks: Any
    ) -> Figure:
        """Some distances: as lines between the points, or as cells of the matrix."""
        cells = [(int(one), int(other)) for one, other in pairs]
        if self.dimensions not in (1, 2):
            return Matrix(self.names, self.distances.tolist(), cells)
        points = self.points.tolist()
        lines = [(points[one], points[other]) for one, other in cells]
        figure = self.scatter(groups, segments=lines, **marks)
        assert figure is not None
        return figure

    def circle_figure(self, centre: int, radius: float, **marks: Any) -> Figure:
        """What lies within a radius of a point: a circle, or cells of the matrix."""
        if self.dimensions not in (1, 2):
            inside = where(self.distances[centre] <= self.blur.ceiling(radius))
            return self.pairs_figure((centre, at) for at in inside if at != centre)
        at = self.points[centre]
        corners = [(at - radius).tolist(), (at + radius).tolist()]
        ring = Ring(at.tolist(), (radius, radius))
        return self.pairs_figure((), rings=[ring], ring_name="eps", extent=corners, **marks)
