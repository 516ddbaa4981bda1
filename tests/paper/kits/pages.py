"""Reads a paper game back as a PDF viewer does."""

from functools import cache

import pypdfium2
from pypdfium2 import raw

from fewest.paper.kits import make_pdf

MM = 72 / 25.4


@cache
def printed(game, paper="a4", **options):
    return pypdfium2.PdfDocument(make_pdf(game, options, paper))


def text_of(page, *bounds):
    return " ".join(page.get_textpage().get_text_bounded(*bounds).split())


def pages_titled(document, start):
    return [
        document[b.get_dest().get_index()] for b in document.get_toc() if start in b.get_title()
    ]


def lines_of(page):
    """Each run of text, with its left, bottom, right and top."""
    letters = page.get_textpage()
    runs = page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=1, textpage=letters)
    return [(run.extract().strip(), run.get_bounds()) for run in runs]


def grey(page, scale=1):
    return page.render(scale=scale, grayscale=True).to_pil().convert("L")
