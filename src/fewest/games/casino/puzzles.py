"""Find the sweep. A near miss is a card in hand that takes all the table but one card."""

from random import Random

from fewest.core.game import View
from fewest.core.messages import tr
from fewest.core.refusals import Illegal
from fewest.games.casino.cards import CARDS, DECKS, reason
from fewest.games.casino.notation import read_move
from fewest.games.casino.rules import CASINO
from fewest.games.casino.state import captures, pairing, without
from fewest.games.casino.turns import HAND_SIZE
from fewest.games.casino.tutors import LEARNER, laid_out
from fewest.learn.puzzle_kind import GRADES, PuzzleData, PuzzleKind, Walkthrough

_BEGINNER = frozenset(DECKS["beginner"].blue + DECKS["beginner"].red)
_TABLE_CARDS = {"easy": 2, "medium": 3, "hard": 4}


class FindTheSweep(PuzzleKind):
    id = "sweep"
    game = "casino"
    title = tr("Find the sweep")
    text = tr("Only one card in your hand rightly captures every card on the table.")
    tries = 2

    def task(self, position: PuzzleData) -> str:
        return tr("Play that card, and take them all.")

    def draft(self, grade: str, random: Random) -> PuzzleData:
        deck = DECKS["beginner" if grade == "easy" else "standard"]
        held, laid = (sorted(set(stack)) for stack in random.sample([deck.blue, deck.red], 2))
        sweeper = random.choice(held)
        taken = captures(sweeper, laid)
        table = random.sample(taken, min(len(taken), _TABLE_CARDS[grade]))
        decoys = [card for card in held if _left_by(card, table)]
        random.shuffle(decoys)
        if grade == "hard":
            decoys.sort(key=lambda card: len(_left_by(card, table)))
        hand = [sweeper, *decoys[: HAND_SIZE - 1]]
        return {"hand": random.sample(hand, len(hand)), "table": table}

    def answers(self, position: PuzzleData) -> list[str]:
        return [card for card in position["hand"] if not _left_by(card, position["table"])]

    def grade(self, position: PuzzleData) -> str | None:
        hand, table = position["hand"], position["table"]
        near_misses = sum(len(_left_by(card, table)) == 1 for card in hand)
        if len(hand) < HAND_SIZE or len(table) < _TABLE_CARDS["easy"]:
            return None
        if _BEGINNER.issuperset(hand + table):
            return GRADES[0]
        if len(table) >= _TABLE_CARDS["hard"] and near_misses == HAND_SIZE - 1:
            return GRADES[2]
        return GRADES[1] if len(table) >= _TABLE_CARDS["medium"] and near_misses else None

    def read(self, position: PuzzleData, text: str) -> str:
        if CASINO.play(laid_out(position["hand"], position["table"]), LEARNER, text).table:
            raise Illegal(tr("A sweep takes every card on the table, so select them all."))
        return read_move(text).cards[0]

    def objection(self, position: PuzzleData, move: str) -> str:
        return reason(*pairing(move, _left_by(move, position["table"])[0]))

    def view(self, position: PuzzleData, answer: str | None) -> View:
        state = laid_out(position["hand"], position["table"])
        if answer:
            state = CASINO.play(state, LEARNER, " ".join(["capture", answer, *state.table]))
        return CASINO.view(state, LEARNER)

    def walkthrough(self, position: PuzzleData, answer: str) -> Walkthrough:
        table = position["table"]
        others = [card for card in position["hand"] if card != answer]
        card = CARDS[answer]
        return Walkthrough(
            [
                *(self.objection(position, other) for other in others),
                tr(
                    "That leaves {title} ({caption}), which takes them all.",
                    title=card.title,
                    caption=card.caption,
                ),
            ],
            tuple(pairing(answer, taken) for taken in table),
        )


def _left_by(card: str, table: list[str]) -> tuple[str, ...]:
    return without(tuple(table), captures(card, table))


PUZZLES = (FindTheSweep(),)
