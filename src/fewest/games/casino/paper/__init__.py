"""SortingCasino: the rules, a score sheet, the referee's pages, and both decks."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from fewest.core.messages import joined, tr, trc, trn
from fewest.core.options import Options
from fewest.games.casino.cards import CARDS, Colour, Deck
from fewest.games.casino.chosen_cards import deck_of
from fewest.games.casino.paper import referee_pages
from fewest.games.casino.paper.card_faces import HEIGHT, WIDTH, back, face
from fewest.games.casino.state import SWEEP_POINTS
from fewest.games.casino.turns import HAND_DEAL, HAND_SIZE, TABLE_DEAL
from fewest.paper.pdf.blanks import blank, panel, space
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box, around
from fewest.paper.pdf.cover import cover
from fewest.paper.pdf.fonts import BOLD, SERIF
from fewest.paper.pdf.pen import FAINT, SOFT, WHITE, Pen
from fewest.paper.pdf.pieces import cut_out

ACROSS, DOWN = 4, 3

_DECK_NAMES = {"standard": tr("standard deck"), "beginner": tr("beginner deck")}


def draw(booklet: Booklet, options: Options) -> None:
    deck, players = deck_of(options), int(options["players"])
    # Translators: {blue} is the number of blue cards, which is never 1.
    size = trn(
        "{blue} blue and {count} red card",
        "{blue} blue and {count} red cards",
        len(deck.red),
        blue=len(deck.blue),
    )
    name = tr("chosen cards") if options["cards"] else _DECK_NAMES[str(options["deck"])]
    booklet.edition = joined([name, size], " · ")
    # Four pages come first, so that printing on both sides puts each back behind its face.
    cover(booklet, partial(_fan, booklet.pen), _rules(deck))
    _score_sheet(booklet, players)
    referee_pages.table(booklet, deck)
    referee_pages.facts(booklet, deck)
    _stack(booklet, "blue", deck.blue)
    _stack(booklet, "red", deck.red)


def _rules(deck: Deck) -> dict[str, str]:
    last_page = 4 + 2 * (_sheets(deck.blue) + _sheets(deck.red))
    return {
        trc("card game heading", "Make the cards"): tr(
            "Print pages 5 to {last} on both sides, turning on the long edge, and cut along the "
            "marks. Without backs, print only the odd pages, and use a different paper for each "
            "stack.",
            last=last_page,
        ),
        trc("card game heading", "Deal"): tr(
            "For 2 to 4 players. <b>Blue</b> cards, with bars, are algorithms; <b>red</b> cards, "
            "with diamonds, are criteria. Shuffle each stack. Lay {laid} of each face up on the "
            "table, and deal {dealt} of each to every player.",
            laid=TABLE_DEAL,
            dealt=HAND_DEAL,
        ),
        trc("card game heading", "Your turn"): tr(
            "Play one card. It <b>captures</b> the table’s cards of the other colour that go with "
            "it: merge sort takes “Stable”, and “Stable” takes merge sort. Show what you take, and "
            "put it in your victory pile with the card that you played. If you see no capture, "
            "<b>place</b> your card on the table."
        ),
        trc("card game heading", "Sweep"): tr(
            "A capture that empties the table is a <b>sweep</b>. Note it on the score sheet."
        ),
        trc("card game heading", "Claim"): tr(
            "If the card could have taken more, any other player may at once <b>claim</b> those "
            "cards for their own pile, and the first to speak gets them. A claim is never a sweep, "
            "and a placed card stays on the table."
        ),
        trc("card game heading", "Dispute"): tr(
            "A wrong capture or claim stands unless someone <b>disputes</b> it, which can happen "
            "once. Look it up in the referee’s table. Cards that were wrongly taken go back to the "
            "table, cannot be claimed, and undo a sweep. If all were wrong, the played card goes "
            "there too. Whoever was wrong gives their newest victory card to whoever was right."
        ),
        trc("card game heading", "Draw"): trn(
            "When every hand is empty, each player in turn draws {count} card, choosing its stack.",
            "When every hand is empty, each player in turn draws {count} cards, choosing a stack "
            "for each.",
            HAND_SIZE,
        ),
        trc("card game heading", "Score"): tr(
            "The game ends as the last card of either stack is drawn. Each victory card scores 1, "
            "and each sweep {points}. Cards in hands or on the table score nothing. The most "
            "points win. In a match, everyone deals once.",
            points=SWEEP_POINTS,
        ),
    }


def _fan(pen: Pen, box: Box) -> None:
    card = around(0, 0, WIDTH, HEIGHT)
    for place in (-2, 2, -1, 1, 0):
        with pen.at(box.x + 25 * place, box.y + 0.9 * place**2 - 2, 0.52, 4 * place):
            pen.rect(card, WHITE, FAINT, 0.4, radius=4)
            if abs(place) == 2:
                back(pen, card, "blue" if place < 0 else "red")
            else:
                face(pen, card, CARDS[("stable", "merge-sort", "worst-o-nlogn")[place + 1]])


def _score_sheet(booklet: Booklet, players: int) -> None:
    page = booklet.page(
        tr("Score sheet"),
        tr(
            "Tally the sweeps as they happen, and count the victory cards at the end of each deal. "
            "Points are cards + {points} × sweeps.",
            points=SWEEP_POINTS,
        ),
    )
    pen = booklet.pen
    # Translators: One game of a match, with its own deal of the cards.
    numbered = [tr("Deal {number}", number=deal + 1) for deal in range(players)]
    labels = [tr("Match"), "", *numbered, tr("Total")]
    headings = (tr("Cards"), tr("Sweeps"), tr("Points"))
    for box in page.grid(1, {2: 4, 3: 3, 4: 3}[players], 4):
        names, parts, *deals, total = panel(booklet, box).grid(1, players + 3, 1)
        for label, row in zip(labels, (names, parts, *deals, total), strict=True):
            title, rest = row.split_left(21)
            pen.text(title.left, title.y, label, 10, SERIF, booklet.accent, "left", title.width - 1)
            for seat in rest.grid(players, 1, 4):
                cells = seat.grid(3, 1, 1)
                if row is names:
                    blank(pen, seat, tr("Name"))
                elif row is parts:
                    for part, cell in zip(headings, cells, strict=True):
                        pen.text(cell.x, cell.bottom - 2, part, 7, BOLD, SOFT, room=cell.width)
                else:
                    for cell in cells[-1:] if row is total else cells:
                        space(pen, cell)


def _sheets(stack: Sequence[str]) -> int:
    return ceil(len(stack) / (ACROSS * DOWN))


def _titles(colour: Colour, **which: int) -> tuple[str, str]:
    """The titles of one sheet's two sides."""
    if colour == "blue":
        return (
            tr("Blue cards, {sheet} of {sheets}", **which),
            tr("Blue backs, {sheet} of {sheets}", **which),
        )
    return (
        tr("Red cards, {sheet} of {sheets}", **which),
        tr("Red backs, {sheet} of {sheets}", **which),
    )


def _stack(booklet: Booklet, colour: Colour, stack: Sequence[str]) -> None:
    pen, size, sheets = booklet.pen, ACROSS * DOWN, _sheets(stack)
    for sheet in range(sheets):
        names = stack[sheet * size : (sheet + 1) * size]
        faces, backs = _titles(colour, sheet=sheet + 1, sheets=sheets)
        page = booklet.page(
            faces,
            tr("Print at actual size, on card if you can, and cut along the marks."),
        )
        block = page.centred(ACROSS * WIDTH, DOWN * HEIGHT)
        places = cut_out(pen, block, ACROSS, DOWN)[: len(names)]
        for name, place in zip(names, places, strict=True):
            face(pen, place, CARDS[name])
        booklet.page(
            backs,
            tr("This is the other side of the page before. Cut from the side with the faces."),
        )
        for place in places:
            back(pen, place._replace(left=2 * block.x - place.right), colour)
