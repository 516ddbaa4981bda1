"""Rectangles on a page or a picture, measured from its top left corner."""

from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle. `x` and `y` are its centre."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def inset(self, by: float) -> "Box":
        return self.centred(self.width - 2 * by, self.height - 2 * by)

    def centred(self, width: float, height: float) -> "Box":
        return around(self.x, self.y, width, height)

    def split_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.left, self.top + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def split_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = Box(self.left + width + gap, self.top, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def grid(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        """Divide the box into equal cells, which are listed row by row."""
        step_x, step_y = (self.width + gap) / across, (self.height + gap) / down
        return [
            Box(self.left + column * step_x, self.top + row * step_y, step_x - gap, step_y - gap)
            for row in range(down)
            for column in range(across)
        ]


def around(x: float, y: float, width: float, height: float) -> Box:
    return Box(x - width / 2, y - height / 2, width, height)
