"""Writes the opening books of the variants, with the plain engine.

Run `python scripts/write_mastermind_openings.py`, or name the files that it is to write.
"""

import gzip
import sys
from collections.abc import Iterator

from fewest.coach.advice import Goal
from fewest.coach.plain.solver import PlainSolver
from fewest.core.board import Turn
from fewest.games.mastermind.book import FOLDER
from fewest.games.mastermind.book_analysis import form_of
from fewest.games.mastermind.notation import EMPTY
from fewest.games.mastermind.opening_book import OPENINGS
from fewest.games.mastermind.plain.code_answers import answers_after
from fewest.games.mastermind.plain.scoring import code_list
from fewest.games.mastermind.rules import CodeBoard
from fewest.games.mastermind.value_book import LARGE, BookEntry, key_of, too_few

Turns = tuple[Turn, ...]


def positions(board: CodeBoard) -> Iterator[tuple[Turns, list[str]]]:
    """The positions after up to two guesses, unless they have `too_few` codes, and large ones.

    Only a first guess may have empty holes, and nothing follows it then or with black keys only,
    since the positions would be too many.
    """
    queue: list[tuple[Turns, list[str]]] = [((), list(board.secrets()))]
    met = set[str]()
    for turns, codes in queue:
        yield turns, codes
        has_holes = any(EMPTY in turn.move for turn in turns)
        size = too_few(board, len(turns) + 1) if len(turns) < 2 else LARGE
        if turns and (has_holes or board.keys == "black" or len(codes) <= size):
            continue
        form, listed = form_of(board, turns, codes), code_list(board, codes)
        guesses = (
            g for g in answers_after(board, turns, codes).moves if not turns or EMPTY not in g
        )
        for guess in {form.kind(guess): guess for guess in guesses}.values():
            for keys, group in listed.split(guess).items():
                later = (*turns, Turn(guess, keys))
                if len(group) > size and (key := key_of(form_of(board, later, group))) not in met:
                    met.add(key)
                    queue.append((later, group))


def line_for(board: CodeBoard, turns: Turns, codes: list[str]) -> str:
    form = form_of(board, turns, codes)
    solver = PlainSolver(answers_after(board, turns, codes), codes)

    def cheapest(goal: Goal) -> tuple[str, ...]:
        return tuple(sorted(set(map(form.kind, solver.cheapest(goal)))))

    safe = cheapest("worst") if len(codes) > LARGE else None
    entry = BookEntry(solver.total(), solver.guaranteed(), safe, cheapest("expected"))
    return f"{key_of(form)} {entry.text()}\n"


if __name__ == "__main__":
    for board, file in OPENINGS.items():
        if file in (sys.argv[1:] or [file]):
            text = "".join(line_for(board, *position) for position in positions(board))
            (FOLDER / file).write_bytes(gzip.compress(text.encode(), mtime=0))
