"""The referee's two pages: what captures what, and the facts behind it."""

from collections.abc import Sequence

from fewest.games.casino import cards
from fewest.games.casino.cards import CARDS, Deck
from fewest.games.casino.paper.card_faces import CARD_COLOURS
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import FAINT, SOFT, prose

HOLDS, FAILS = "yes", "–"
TALLEST_ROW = 13

_FACTS = {
    "stable": "Stable",
    "recursive": "Recursive",
    "method": "Works by",
    "best": "Best",
    "average": "Average",
    "worst": "Worst",
    "space": "Extra memory",
}
_READING = (
    "<b>O</b> is an upper bound, <b>Ω</b> a lower bound, and <b>Θ</b> both. From slow growth to "
    f"fast: {', '.join(cards.GROWTHS)}. So a sort that takes Θ(n log n) steps meets O(n log n), "
    "O(n²) and Ω(n log n), but not O(n) or Θ(n²).\n\nSteps count comparisons, looks at a key "
    "and moves, on keys that all differ. <b>In-place</b> allows a stack of log n calls, and only "
    "forbids a second array or tree. Books differ because they mean different variants; here the "
    "wording on the card decides."
)


def _in_order(names: Sequence[str], stack: Sequence[str]) -> list[str]:
    return [name for name in names if name in stack]


def _rows(booklet: Booklet, box: Box, count: int) -> list[Box]:
    rows = box._replace(height=min(box.height, count * TALLEST_ROW)).grid(1, count)
    for row in rows[::2]:
        booklet.pen.rect(row, booklet.tint)
    for y in (rows[0].top, rows[-1].bottom):
        booklet.pen.line((box.left, y), (box.right, y), booklet.accent, 0.4)
    return rows


def _label(booklet: Booklet, box: Box, name: str) -> None:
    card, left = CARDS[name], box.left + 1.5
    booklet.pen.text(left, box.y - 1.6, card.title, 9, SERIF, CARD_COLOURS[card.colour], "left")
    booklet.pen.text(left, box.y + 2, card.caption, 7, ink=SOFT, align="left")


def table(booklet: Booklet, deck: Deck) -> None:
    page = booklet.page(
        "The referee’s table",
        f"Find the red card’s row and the blue card’s column. Where it says “{HOLDS}”, either card "
        "captures the other. Keep this page out of sight until there is a dispute.",
    )
    pen = booklet.pen
    algorithms = _in_order(cards.ALGORITHMS, deck.blue)
    specials = _in_order(cards.SPECIALS, deck.red)
    head, body = page.split_top(30)
    rows = _rows(booklet, body, len(specials))
    columns = head.split_left(32)[1].grid(len(algorithms), 1)
    for algorithm, column in zip(algorithms, columns, strict=True):
        pen.line((column.left, head.top + 2), (column.left, rows[-1].bottom), FAINT, 0.15)
        with pen.at(column.x, column.bottom, turn=-90):
            _label(booklet, Box(0, 0, 0, 0), algorithm)
    for special, row in zip(specials, rows, strict=True):
        _label(booklet, row, special)
        for algorithm, column in zip(algorithms, columns, strict=True):
            if cards.holds(algorithm, special):
                pen.text(column.x, row.y, HOLDS, 9, BOLD)
            else:
                pen.text(column.x, row.y, FAILS, 9, ink=FAINT)


def _fact(algorithm: str, asks: str) -> str:
    value = cards.fact(algorithm, asks)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"Θ({value})" if value in cards.GROWTHS else value


def facts(booklet: Booklet, deck: Deck) -> None:
    page = booklet.page(
        "The referee’s reasons",
        "The facts behind the table. Best, average and worst count the steps for n items.",
    )
    pen, algorithms = booklet.pen, _in_order(cards.ALGORITHMS, deck.blue)
    head, rest = page.split_top(7)
    rows = _rows(booklet, rest.split_top(rest.height - 40)[0], len(algorithms))
    columns = head.split_left(32)[1].grid(len(_FACTS), 1)
    for title, column in zip(_FACTS.values(), columns, strict=True):
        pen.text(column.x, column.y, title, 8, BOLD)
    for algorithm, row in zip(algorithms, rows, strict=True):
        _label(booklet, row, algorithm)
        for asks, column in zip(_FACTS, columns, strict=True):
            pen.text(column.x, row.y, _fact(algorithm, asks), 9)
    pen.write(prose(_READING, 9.5), page.split_top(rows[-1].bottom - page.top + 6)[1])
