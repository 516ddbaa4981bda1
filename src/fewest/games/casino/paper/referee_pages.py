"""The referee's two pages: what captures what, and the facts behind it."""

from collections.abc import Sequence

from fewest.core.messages import joined, tr, trc
from fewest.games.casino import cards
from fewest.games.casino.cards import CARDS, Deck
from fewest.games.casino.paper.card_faces import CARD_COLOURS
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import FAINT, SOFT, prose

HOLDS, FAILS = tr("yes"), "–"
TALLEST_ROW = 13
LABEL_WIDTH, HEAD_HEIGHT = 32, 30

_FACTS = {
    "stable": trc("card", "Stable"),
    "recursive": trc("card", "Recursive"),
    # Translators: The heading over "comparing", "indexing" and "digits".
    "method": tr("Works by"),
    "best": trc("cost of a sort", "Best"),
    "average": trc("cost of a sort", "Average"),
    "worst": trc("cost of a sort", "Worst"),
    "space": tr("Extra memory"),
}
_WORDS: dict[cards.Value, str] = {
    True: tr("yes"),
    False: tr("no"),
    "comparing": trc("a sort works by", "comparing"),
    "indexing": trc("a sort works by", "indexing"),
    "digits": trc("a sort works by", "digits"),
}
_READING = (
    tr(
        "<b>O</b> is an upper bound, <b>Ω</b> a lower bound, and <b>Θ</b> both. From slow growth "
        "to fast: {growths}. So a sort that takes Θ(n log n) steps meets O(n log n), O(n²) and "
        "Ω(n log n), but not O(n) or Θ(n²).",
        growths=", ".join(cards.GROWTHS),
    ),
    tr(
        "Steps count comparisons, looks at a key and moves, on keys that all differ. "
        "<b>In-place</b> allows a stack of log n calls, and only forbids a second array or tree. "
        "Books differ because they mean different variants; here the wording on the card decides."
    ),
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
    card, left, room = CARDS[name], box.left + 1.5, box.width - 2.5
    ink = CARD_COLOURS[card.colour]
    booklet.pen.text(left, box.y - 1.6, card.title, 9, SERIF, ink, "left", room)
    booklet.pen.text(left, box.y + 2, card.caption, 7, ink=SOFT, align="left", room=room)


def table(booklet: Booklet, deck: Deck) -> None:
    page = booklet.page(
        tr("The referee’s table"),
        tr(
            "Find the red card’s row and the blue card’s column. Where it says “{yes}”, either "
            "card captures the other. Keep this page out of sight until there is a dispute.",
            yes=HOLDS,
        ),
    )
    pen = booklet.pen
    algorithms = _in_order(cards.ALGORITHMS, deck.blue)
    specials = _in_order(cards.SPECIALS, deck.red)
    head, body = page.split_top(HEAD_HEIGHT)
    rows = _rows(booklet, body, len(specials))
    columns = head.split_left(LABEL_WIDTH)[1].grid(len(algorithms), 1)
    for algorithm, column in zip(algorithms, columns, strict=True):
        pen.line((column.left, head.top + 2), (column.left, rows[-1].bottom), FAINT, 0.15)
        with pen.at(column.x, column.bottom, turn=-90):
            _label(booklet, Box(0, 0, HEAD_HEIGHT, 0), algorithm)
    for special, row in zip(specials, rows, strict=True):
        _label(booklet, row._replace(width=LABEL_WIDTH), special)
        for algorithm, column in zip(algorithms, columns, strict=True):
            if cards.holds(algorithm, special):
                pen.text(column.x, row.y, HOLDS, 9, BOLD, room=column.width - 1)
            else:
                pen.text(column.x, row.y, FAILS, 9, ink=FAINT)


def _fact(algorithm: str, asks: str) -> str:
    value = cards.fact(algorithm, asks)
    return _WORDS.get(value, f"Θ({value})")


def facts(booklet: Booklet, deck: Deck) -> None:
    page = booklet.page(
        tr("The referee’s reasons"),
        tr("The facts behind the table. Best, average and worst count the steps for n items."),
    )
    pen, algorithms = booklet.pen, _in_order(cards.ALGORITHMS, deck.blue)
    asked = {cards.CRITERIA[special].asks for special in deck.red}
    titles = {asks: title for asks, title in _FACTS.items() if asks in asked}
    head, rest = page.split_top(7)
    rows = _rows(booklet, rest.split_top(rest.height - 40)[0], len(algorithms))
    columns = head.split_left(LABEL_WIDTH)[1].grid(len(titles), 1)
    for title, column in zip(titles.values(), columns, strict=True):
        pen.text(column.x, column.y, title, 8, BOLD, room=column.width - 1)
    for algorithm, row in zip(algorithms, rows, strict=True):
        _label(booklet, row._replace(width=LABEL_WIDTH), algorithm)
        for asks, column in zip(titles, columns, strict=True):
            pen.text(column.x, row.y, _fact(algorithm, asks), 9, room=column.width - 1)
    reading = prose(joined(_READING, "\n\n"), 9.5)
    pen.write(reading, page.split_top(rows[-1].bottom - page.top + 6)[1])
