"""SortingCasino: the rules, a score sheet, the referee's pages, and both decks."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from fewest.core.options import Options
from fewest.games.casino.cards import CARDS, DECKS, Colour, Deck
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


def draw(booklet: Booklet, options: Options) -> None:
    deck, players = DECKS[str(options["deck"])], int(options["players"])
    booklet.edition = (
        f"{options['deck']} deck · {len(deck.blue)} blue and {len(deck.red)} red cards"
    )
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
        "Make the cards": f"Print pages 5 to {last_page} on both sides, turning on the long edge, "
        "and cut along the marks. Without backs, print only the odd pages, and use a different "
        "paper for each stack.",
        "Deal": "For 2 to 4 players. <b>Blue</b> cards, with bars, are algorithms; <b>red</b> "
        f"cards, with diamonds, are criteria. Shuffle each stack. Lay {TABLE_DEAL} of each face up "
        f"on the table, and deal {HAND_DEAL} of each to every player.",
        "Your turn": "Play one card. It <b>captures</b> the table’s cards of the other colour that "
        "go with it: merge sort takes “Stable”, and “Stable” takes merge sort. Show what you take, "
        "and put it in your victory pile with the card that you played. If you see no capture, "
        "<b>place</b> your card on the table.",
        "Sweep": "A capture that empties the table is a <b>sweep</b>. Note it on the score sheet.",
        "Claim": "If the card could have taken more, any other player may at once <b>claim</b> "
        "those cards for their own pile, and the first to speak gets them. A claim is never a "
        "sweep, and a placed card stays on the table.",
        "Dispute": "A wrong capture or claim stands unless someone <b>disputes</b> it, which can "
        "happen once. Look it up in the referee’s table. Cards that were wrongly taken go back to "
        "the table, cannot be claimed, and undo a sweep. If all were wrong, the played card goes "
        "there too. Whoever was wrong gives their newest victory card to whoever was right.",
        "Draw": f"When every hand is empty, each player in turn draws {HAND_SIZE} cards, choosing "
        "a stack for each.",
        "Score": "The game ends as the last card of either stack is drawn. Each victory card "
        f"scores 1, and each sweep {SWEEP_POINTS}. Cards in hands or on the table score nothing. "
        "The most points win. In a match, everyone deals once.",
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
        "Score sheet",
        f"Tally the sweeps as they happen, and count the victory cards at the end of each deal. "
        f"Points are cards + {SWEEP_POINTS} × sweeps.",
    )
    pen = booklet.pen
    for box in page.grid(1, {2: 4, 3: 3, 4: 3}[players], 4):
        names, parts, *deals, total = panel(booklet, box).grid(1, players + 3, 1)
        labels = ["Match", "", *(f"Deal {deal + 1}" for deal in range(players)), "Total"]
        for label, row in zip(labels, (names, parts, *deals, total), strict=True):
            title, rest = row.split_left(16)
            pen.text(title.left, title.y, label, 10, SERIF, booklet.accent, "left")
            for seat in rest.grid(players, 1, 4):
                cells = seat.grid(3, 1, 1)
                if row is names:
                    blank(pen, seat, "Name")
                elif row is parts:
                    for part, cell in zip(("Cards", "Sweeps", "Points"), cells, strict=True):
                        pen.text(cell.x, cell.bottom - 2, part, 7, BOLD, SOFT)
                else:
                    for cell in cells[-1:] if row is total else cells:
                        space(pen, cell)


def _sheets(stack: Sequence[str]) -> int:
    return ceil(len(stack) / (ACROSS * DOWN))


def _stack(booklet: Booklet, colour: Colour, stack: Sequence[str]) -> None:
    pen, size, sheets = booklet.pen, ACROSS * DOWN, _sheets(stack)
    for sheet in range(sheets):
        names, which = stack[sheet * size : (sheet + 1) * size], f"{sheet + 1} of {sheets}"
        page = booklet.page(
            f"{colour.capitalize()} cards, {which}",
            "Print at actual size, on card if you can, and cut along the marks.",
        )
        block = page.centred(ACROSS * WIDTH, DOWN * HEIGHT)
        places = cut_out(pen, block, ACROSS, DOWN)[: len(names)]
        for name, place in zip(names, places, strict=True):
            face(pen, place, CARDS[name])
        booklet.page(
            f"{colour.capitalize()} backs, {which}",
            "This is the other side of the page before. Cut from the side with the faces.",
        )
        for place in places:
            back(pen, place._replace(left=2 * block.x - place.right), colour)
