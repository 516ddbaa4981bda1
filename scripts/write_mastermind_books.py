"""Writes the books of Mastermind and of Bulls and Cows, with the compiled engine.

Run `python scripts/write_mastermind_books.py`, or give it another folder to write to. The values
of Bulls and Cows take nearly all of the time.
"""

import gzip
import json
import sys
from collections.abc import Iterator
from itertools import compress
from pathlib import Path

import fewest
from fewest.coach.advice import Goal, Node
from fewest.coach.plain.answers import WIN
from fewest.core.board import Turn
from fewest.games.mastermind.book import BOOKS, FOLDER, Book
from fewest.games.mastermind.plain.scoring import CodeList
from fewest.games.mastermind.plain.symmetry import StandardForm
from fewest.games.mastermind.rules import CodeBoard, board_for
from fewest.games.mastermind.solver.codes.encoding import CodeShape, code_text
from fewest.games.mastermind.solver.hints.clues import fitting_clues
from fewest.games.mastermind.solver.hints.exact import ExactValues
from fewest.games.mastermind.solver.stopping import StopFlag
from fewest.games.mastermind.value_book import EARLY, EARLY_GUESSES, LARGE, BookEntry, key_of

Turns = tuple[Turn, ...]

_MARKS = [bytes(byte == answer for byte in range(256)) for answer in range(256)]


def entries(node: Node, answers: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """With one or two codes left at most one more guess follows, and no entry is needed."""
    replies = node["next"]
    if len(replies) > 1 or any(reply["next"] for reply in replies.values()):
        yield " ".join(answers), node["move"]
        for answer, reply in replies.items():
            yield from entries(reply, (*answers, answer))


def strategy_text(book: Book) -> str:
    solution = fewest.solve(book.game, "optimal-worst", engine="compiled", **book.options)
    assert solution.optimal and solution.tree
    return json.dumps(dict(entries(solution.tree())), indent=0, sort_keys=True) + "\n"


def groups_over(board: CodeBoard, codes: list[str], size: int) -> Iterator[tuple[Turn, list[str]]]:
    """The groups of more than that size which a guess can leave, for one guess of each kind."""
    listed, form = CodeList(codes), StandardForm(board.symbols, codes)
    tried, met = set[str](), set[bytes]()
    for guess in board.moves():
        if guess not in tried:
            tried.update(form.guesses_of(form.kind(guess)) if form.is_symmetric else ())
            given = bytes(listed.answers(guess))
            for answer in sorted(set(given) - {WIN}):
                marks = given.translate(_MARKS[answer]) if given.count(answer) > size else None
                if marks and marks not in met:
                    met.add(marks)
                    group = list(compress(codes, marks))
                    yield Turn(guess, board.answer(group[0], guess)), group


def positions(board: CodeBoard) -> Iterator[tuple[Turns, StandardForm]]:
    """Every position that the board's book must have, once, with the fewest turns first."""
    codes = list(board.secrets())
    queue: list[tuple[Turns, list[str]]] = [((), codes)]
    met = {key_of(StandardForm(board.symbols, codes))}
    for turns, codes in queue:
        yield turns, StandardForm(board.symbols, codes)
        if len(codes) > (size := EARLY if len(turns) < EARLY_GUESSES else LARGE):
            for turn, group in groups_over(board, codes, size):
                if (key := key_of(StandardForm(board.symbols, group))) not in met:
                    met.add(key)
                    queue.append(((*turns, turn), group))


def entry_for(board: CodeBoard, turns: Turns, form: StandardForm) -> BookEntry:
    clues, left = fitting_clues(board, turns)
    exact, stop = ExactValues(CodeShape.of(board), clues, left.codes), StopFlag()

    def cheapest(goal: Goal) -> tuple[str, ...]:
        guesses = (code_text(board, guess) for guess in exact.cheapest(goal, stop))
        return tuple(sorted(set(map(form.kind, guesses))))

    safe = cheapest("worst") if left.count > LARGE else None
    return BookEntry(exact.total(stop), exact.guaranteed(stop), safe, cheapest("expected"))


def values_text(book: Book) -> str:
    board = board_for(fewest.game(book.game).settle(book.options))
    return "".join(
        f"{key_of(form)} {entry_for(board, turns, form).text()}\n"
        for turns, form in positions(board)
    )


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER
    for book in BOOKS.values():
        (folder / book.file).write_text(strategy_text(book), encoding="ascii", newline="\n")
        (folder / book.values_file).write_bytes(gzip.compress(values_text(book).encode(), mtime=0))
