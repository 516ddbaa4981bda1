"""Reads a paper game back as a PDF viewer does."""

from functools import cache

import pypdfium2
from pypdfium2 import raw

from fewest import games
from fewest.paper.pdf import make_pdf

MM = 72 / 25.4


def pdf_of(name, options, paper="a4"):
    game = games.find(name)
    return make_pdf(game.rules, game.paper, game.colours.accent, options, paper)


@cache
def printed(game, paper="a4", **options):
    return pypdfium2.PdfDocument(pdf_of(game, options, paper))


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
