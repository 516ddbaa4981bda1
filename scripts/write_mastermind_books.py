"""Writes the books from which the hard computer plays Mastermind and Bulls and Cows.

Run `python scripts/write_mastermind_books.py`, or give it another folder to write to.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import fewest
from fewest.coach.advice import Node
from fewest.games.mastermind.book import BOOKS, FOLDER, Book


def entries(node: Node, answers: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """With one or two codes left at most one more guess follows, and no entry is needed."""
    replies = node["next"]
    if len(replies) > 1 or any(reply["next"] for reply in replies.values()):
        yield " ".join(answers), node["move"]
        for answer, reply in replies.items():
            yield from entries(reply, (*answers, answer))


def text_of(book: Book) -> str:
    solution = fewest.solve(book.game, "optimal-worst", **book.options)
    assert solution.optimal and solution.tree
    return json.dumps(dict(entries(solution.tree())), indent=0, sort_keys=True) + "\n"


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else FOLDER
    for book in BOOKS.values():
        (folder / book.file).write_text(text_of(book), encoding="ascii", newline="\n")
