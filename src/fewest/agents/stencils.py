"""Turns an SVG path, as the screen's pieces have theirs, into a mask that Pillow can paint."""

from functools import lru_cache, reduce

from PIL import Image, ImageChops, ImageDraw
from reportlab.graphics.svgpath import SvgPath

_MOVE, _LINE, _CURVE = range(3)
_ALONG_A_CURVE = [step / 12 for step in range(1, 13)]


@lru_cache(maxsize=32)
def stencil(path: str, scale: float, side: int) -> Image.Image:
    """The path's origin is at the middle. An outline within another is a hole."""
    masks = []
    for outline in _outlines(path):
        masks.append(Image.new("1", (side, side)))
        points = (point * scale + complex(side, side) / 2 for point in outline)
        ImageDraw.Draw(masks[-1]).polygon([(point.real, point.imag) for point in points], 1)
    return reduce(ImageChops.logical_xor, masks)


def _outlines(path: str) -> list[list[complex]]:
    parsed = SvgPath(path)
    points = map(complex, parsed.points[::2], parsed.points[1::2])
    outlines: list[list[complex]] = []
    for operator in parsed.operators:
        if operator == _MOVE:
            outlines.append([next(points)])
        elif operator == _LINE:
            outlines[-1].append(next(points))
        elif operator == _CURVE:
            a, b, c, d = outlines[-1][-1], next(points), next(points), next(points)
            outlines[-1] += [
                (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
                for t in _ALONG_A_CURVE
            ]
    return outlines
