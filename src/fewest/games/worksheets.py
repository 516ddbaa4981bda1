"""Makes worksheets from the puzzles of every installed game that can draw them."""

from collections.abc import Sequence
from random import SystemRandom

from fewest.core import languages
from fewest.core.options import check_choice
from fewest.games import find
from fewest.games.course import course, paper_kinds
from fewest.paper.worksheets.dealing import MOST_SEED, WorksheetOrder, deal


def read_order(
    names: Sequence[str],
    kinds: Sequence[str] | None,
    grade: str,
    count: int,
    seed: int | None,
    paper: str,
) -> WorksheetOrder:
    """Refuses what cannot be made. By default all kinds are used, and a seed is drawn."""
    offered = paper_kinds()
    for kind in kinds or ():
        check_choice("puzzle", kind, offered)
    chosen = list(offered)[: max(1, count)] if kinds is None else dict.fromkeys(kinds)
    seed = SystemRandom().randint(0, MOST_SEED) if seed is None else seed
    return WorksheetOrder(tuple(names), tuple(chosen), grade, count, seed, paper)


def make_worksheets(order: WorksheetOrder, language: str) -> bytes:
    """The same order and language give the same bytes. This takes seconds."""
    from fewest.paper.worksheets import pages

    kinds = [course().kinds[name] for name in order.kinds]
    drawings = {kind.id: find(kind.game).worksheet[kind.id] for kind in kinds}
    with languages.speaking(languages.available()[language]):
        return pages.draw(order, deal(order, kinds), drawings)
