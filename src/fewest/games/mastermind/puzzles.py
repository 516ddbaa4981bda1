"""Find the code from these rows.

A puzzle is graded by solving it as a person does, with notes on which colours each place can hold
and how many of each there can be. An easy one yields to one row at a time, and has a row with no
keys to start from. A medium one needs two rows weighed together once, and a hard one needs more.
Sets of codes are held as bits.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import and_, or_
from random import Random
from typing import Any, NamedTuple

from fewest.core.board import Turn
from fewest.core.game import View
from fewest.core.messages import all_of, any_of, joined, tr, trc
from fewest.core.refusals import Illegal
from fewest.games.mastermind.explanations import BOARD, clash
from fewest.games.mastermind.rules import MASTERMIND
from fewest.learn.exercises import Setup, Turns
from fewest.learn.puzzle_kind import GRADES, PuzzleData, PuzzleKind, Walkthrough, turns_of

CODES = tuple(BOARD.secrets())
EVERY_CODE = (1 << len(CODES)) - 1
MOST_ROWS = 6


class Deduction(NamedTuple):
    rows: tuple[int, ...]
    notes: int
    """The codes that the notes allow afterwards."""


class FindTheCode(PuzzleKind):
    id = "code"
    game = "mastermind"
    title = tr("Find the code")
    text = tr("Only one code gives all these keys. Work it out: a wrong try earns no keys.")
    tries = 3

    def task(self, position: PuzzleData) -> str:
        return tr("Enter the only code that fits.")

    def draft(self, grade: str, random: Random) -> PuzzleData:
        secret, turns = BOARD.random_secret(random), list[Turn]()
        while _fitting(turns).bit_count() > 1:
            # Rows with few colours say plain things.
            colours = random.sample(BOARD.symbols, 2 + GRADES.index(grade) * 2)
            if (guess := "".join(random.choices(colours, k=BOARD.pegs))) != secret:
                turns.append(Turn(guess, BOARD.answer(secret, guess)))
        for turn in list(turns):
            others = list(turns)
            others.remove(turn)
            if _fitting(others).bit_count() == 1:
                turns = others
        return {"turns": [list(turn) for turn in turns]}

    def answers(self, position: PuzzleData) -> list[str]:
        fitting = _fitting(list(turns_of(position)))
        return [code for number, code in enumerate(CODES) if fitting >> number & 1]

    def grade(self, position: PuzzleData) -> str | None:
        turns = turns_of(position)
        strain = sum(len(step.rows) - 1 for step in deductions(turns))
        has_foothold = any(turn.answer == "0,0" for turn in turns)
        if len(turns) > MOST_ROWS or not (strain or has_foothold):
            return None
        return GRADES[min(strain, len(GRADES) - 1)]

    def read(self, position: PuzzleData, text: str) -> str:
        code = BOARD.read_move(text)
        for row, turn in enumerate(turns_of(position), 1):
            if turn.move == code:
                raise Illegal(
                    tr("Row {row} is that very code. That did not cost you a try.", row=row)
                )
        return code

    def objection(self, position: PuzzleData, move: str) -> str:
        return clash(turns_of(position), move) or ""

    def view(self, position: PuzzleData, answer: str | None) -> View:
        guesses = [guess for guess, _ in position["turns"]] + ([answer] if answer else [])
        rows = {"rows": len(position["turns"]) + 1}
        setup = Setup(MASTERMIND, self.answers(position)[0], " ".join(guesses), rows)
        return setup.scene(setup.start(Random(0))).view

    def walkthrough(self, position: PuzzleData, answer: str) -> Walkthrough:
        lines, before = list[str](), EVERY_CODE
        for rows, notes in deductions(turns_of(position)):
            numbers = all_of(row + 1 for row in rows)
            # A later step rests on this one, even where it changes only the small print.
            found = _news(_facts, before, notes) or _news(_small_print, before, notes)
            if notes.bit_count() == 1:
                found = tr("only [{code}] is left", code=answer)
            if len(rows) > 1:
                lines.append(tr("Rows {rows} together: {notes}.", rows=numbers, notes=found))
            else:
                # Translators: The notes are a list, such as "no [1]; place 2 is [3]".
                lines.append(tr("Row {row}: {notes}.", row=numbers, notes=found))
            before = notes
        return Walkthrough(lines)


def deductions(turns: Turns) -> Iterator[Deduction]:
    """Each step takes as few rows as will improve the notes, and of those the most telling."""
    notes = EVERY_CODE
    while notes.bit_count() > 1:
        for together in range(1, len(turns) + 1):
            steps = (
                Deduction(rows, _noted(notes & _fitting([turns[row] for row in rows])))
                for rows in combinations(range(len(turns)), together)
            )
            if (step := min(steps, key=lambda step: step.notes.bit_count())).notes != notes:
                break
        else:
            return
        notes = step.notes
        yield step


def _fitting(turns: list[Turn]) -> int:
    return reduce(and_, (_groups(guess)[keys] for guess, keys in turns), EVERY_CODE)


@lru_cache(maxsize=len(CODES))
def _groups(guess: str) -> dict[str, int]:
    groups: dict[str, int] = defaultdict(int)
    for number, code in enumerate(CODES):
        groups[BOARD.answer(code, guess)] |= 1 << number
    return groups


@cache
def _topics() -> dict[str | int, dict[Any, int]]:
    """For each colour, the codes by how many they have; for each place, by the colour in it."""
    topics: dict[str | int, dict[Any, int]] = defaultdict(lambda: defaultdict(int))
    for number, code in enumerate(CODES):
        for symbol in BOARD.symbols:
            topics[symbol][code.count(symbol)] |= 1 << number
        for place, symbol in enumerate(code, 1):
            topics[place][symbol] |= 1 << number
    return topics


def _noted(codes: int) -> int:
    """All the codes that notes on these would allow."""
    topics = _topics().values()
    allowed = ((having for having in topic.values() if having & codes) for topic in topics)
    return reduce(and_, (reduce(or_, some, 0) for some in allowed))


def _notes_on(codes: int) -> dict[str | int, list[Any]]:
    return {
        topic: sorted(value for value, having in values.items() if having & codes)
        for topic, values in _topics().items()
    }


def _news(words: Callable[[int], list[str]], before: int, after: int) -> str:
    known = words(before)
    # Translators: keep the space after the mark.
    separator = trc("between clauses", "; ")
    return joined((fact for fact in words(after) if fact not in known), separator)


def _small_print(codes: int) -> list[str]:
    """Every note on these codes, telling or not."""
    facts: list[str] = []
    for topic, values in _notes_on(codes).items():
        if isinstance(topic, int):
            facts.append(_place_is(topic, values))
        elif values == list(range(len(values))):
            # Translators: In these notes, the peg is a picture of one colour.
            facts.append(tr("at most {number} [{peg}]", number=values[-1], peg=topic))
        else:
            facts.append(joined([any_of(values), f"[{topic}]"]))
    return facts


def _facts(codes: int) -> list[str]:
    """The telling notes on these codes, in words."""
    notes, places, facts = _notes_on(codes), range(1, BOARD.pegs + 1), list[str]()
    for symbol in BOARD.symbols:
        least, most = min(notes[symbol]), max(notes[symbol])
        barred = [str(p) for p in places if symbol not in notes[p] and len(notes[p]) > 1]
        if not most:
            facts.append(tr("no [{peg}]", peg=symbol))
        elif least == most:
            facts.append(tr("exactly {number} [{peg}]", number=least, peg=symbol))
        elif least:
            facts.append(tr("at least {number} [{peg}]", number=least, peg=symbol))
        if barred and sum(notes[p] == [symbol] for p in places) < most:
            facts.append(tr("[{peg}] is not in place {places}", peg=symbol, places=any_of(barred)))
    return facts + [_place_is(p, notes[p]) for p in places if len(notes[p]) == 1]


def _place_is(place: int, symbols: list[str]) -> str:
    return tr("place {place} is {pegs}", place=place, pegs=any_of(f"[{one}]" for one in symbols))


PUZZLES = (FindTheCode(),)
