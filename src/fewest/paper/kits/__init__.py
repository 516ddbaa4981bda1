"""The paper games, as PDF. Each game's folder in `games` has a file of the same name here."""

from fewest import games
from fewest.core.options import Given, Option

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
"""Width and height, in millimetres."""

PAPER = Option("paper", "Paper", "a4", tuple(PAPERS))


def make_pdf(name: str, options: Given, paper: str = "a4") -> bytes:
    """The same arguments give the same bytes. ReportLab's fonts serve one thread at a time."""
    game = games.game(name)
    settled, size = game.settle(options), PAPERS[str(PAPER.read(paper))]
    from fewest.paper.kits.booklet import Booklet

    booklet = Booklet(game, size)
    games.module(game.id, "paper").draw(booklet, settled)
    return booklet.finish()
