"""The pen and the page layouts with which a game draws its paper version as a PDF."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from fewest.core.game import Game
from fewest.core.messages import tr
from fewest.core.options import Given, Option, Options
from fewest.core.refusals import Unreadable

if TYPE_CHECKING:
    from fewest.paper.pdf.booklet import Booklet

DrawPages = Callable[["Booklet", Options], None]

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""The width and height of each size of paper, in millimetres."""

PAPER = Option("paper", tr("Paper"), "a4", tuple(PAPERS))


def make_pdf(
    game: Game[Any], draw: DrawPages | None, accent: str, options: Given, paper: str = "a4"
) -> bytes:
    """Make a game's PDF in the reader's language. `accent` colours the headings and the boards.

    The same arguments and language give the same bytes. Call it from one thread at a time, because
    ReportLab's fonts cannot be shared.
    """
    if draw is None:
        raise Unreadable(tr("{game} has no paper version.", game=game.title))
    settled, size = game.settle(options), PAPERS[str(PAPER.read(paper))]
    from fewest.paper.pdf.booklet import Booklet

    booklet = Booklet(game, accent, size)
    draw(booklet, settled)
    return booklet.finish()
