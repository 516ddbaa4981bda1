"""One game of a pupil's sort, which waits at each comparison until the arena has answered.

The secret is not known here. A fault is shown with a list that gives all the answers so far, on
which the sort must therefore do the same.
"""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from queue import SimpleQueue

from fewest.core.messages import joined, tr
from fewest.games.sorting.notation import LETTERS, VALUES
from fewest.games.sorting.order import PartialOrder, question_text
from fewest.games.sorting.own_sorts.items import Hider, Item
from fewest.games.sorting.own_sorts.pupil_file import PupilFile
from fewest.games.sorting.own_sorts.watching import Failure, Fault, in_one_line
from fewest.games.sorting.rules import MOST_QUESTIONS

_SHOWN = 14


class SortRun(Hider):
    def __init__(self, file: PupilFile, columns: int) -> None:
        super().__init__(self._sort_and_state, file.source)
        self._file, self._sort = file, file.sort
        self._items = [Item(column) for column in range(columns)]
        self._ids = frozenset(map(id, self._items))
        self._known, self._asked = PartialOrder.of(columns), 0
        self._answers: SimpleQueue[str] = SimpleQueue()
        self.start()

    def resume(self, answer: str) -> str:
        self._answers.put(answer)
        return self.next_move()

    def next_move(self) -> str:
        try:
            return str(self.next_report())
        except Failure as failure:
            raise Fault(self._explained(failure)) from None

    def is_less(self, x: Item, y: Item) -> bool:
        self._check_own([x, y])
        a, b = x.column, y.column
        self._asked += 1
        if self._asked <= MOST_QUESTIONS:
            self.report(question_text((a, b)))
            is_less = self._answers.get() == LETTERS[b]
        else:  # The sheet is full. Going on without it tells a slow sort from an endless one.
            is_less = not self._known.knows(b, a)
        smaller, bigger = (a, b) if is_less else (b, a)
        if not self._known.knows(smaller, bigger):
            self._known = self._known.learning(smaller, bigger)
        return is_less

    def _check_own(self, items: list[Item]) -> None:
        if not self._ids.issuperset(map(id, items)):
            reason = tr(
                "still holds items from the list that it sorted before. Start each call afresh, "
                "with no global list, and no list as a parameter’s default."
            )
            self.stop(Fault(reason))

    def _sort_and_state(self) -> str:
        given = list(self._items)
        returned = self._sort(given)
        if isinstance(returned, Iterator | deque | tuple):
            returned = list(returned)
        # Anything else, such as a count of swaps, is taken to come from a sort in place.
        is_result = isinstance(returned, list) and (
            not returned or any(isinstance(one, Item) for one in returned)
        )
        result: list[object] = [*returned] if is_result and isinstance(returned, list) else [*given]
        items = [one for one in result if isinstance(one, Item)]
        self._check_own(items)
        columns = [item.column for item in items]
        is_whole = len(result) == len(self._items) == len(set(columns))
        for secret in islice(self._known.secrets(), 2):
            if not is_whole or [secret[column] for column in columns] != sorted(secret):
                is_untouched = not is_result and is_whole and given == self._items
                self.stop(Fault(self._wrong(secret, result, is_whole, is_untouched)))
        if self._asked > MOST_QUESTIONS:
            reason = tr(
                "makes {comparisons} comparisons to sort {given}, and a game has room for {most}. "
                "Look for pairs that it compares again and again.",
                comparisons=self._asked,
                given=self._shown(secret),
                most=MOST_QUESTIONS,
            )
            self.stop(Fault(reason))
        return "".join(VALUES[columns.index(item.column)] for item in self._items)

    def _shown(self, secret: str, things: list[object] | None = None) -> str:
        """The list with the secret's values in place of the items."""
        listed = self._items if things is None else things
        shown = [secret[one.column] if isinstance(one, Item) else repr(one)[:20] for one in listed]
        return f"[{', '.join(shown[:_SHOWN])}{', …' * (len(shown) > _SHOWN)}]"

    def _wrong(self, secret: str, result: list[object], is_whole: bool, is_untouched: bool) -> str:
        lists = {"given": self._shown(secret), "result": self._shown(secret, result)}
        if is_untouched:
            return tr(
                "leaves {given} as it was, and returns no list of the items. If it sorts a copy, "
                "return that.",
                given=lists["given"],
            )
        if is_whole:
            return tr(
                "turns {given} into {result}, which is not from smallest to biggest.", **lists
            )
        return tr("turns {given} into {result}, which does not hold each item once.", **lists)

    def _explained(self, failure: Failure) -> str:
        error = failure.error
        where = {"given": self._shown(next(self._known.secrets())), "line": str(failure.line)}
        if error is None:
            return tr(
                "does not finish on {given}: it was still looping at line {line}. Check that each "
                "round of the loop brings it nearer to its end.",
                **where,
            )
        if isinstance(error, RecursionError):
            return tr(
                "calls itself without end on {given}, at line {line}. Check that each call gets a "
                "shorter list, and that lists of 0 or 1 items stop it.",
                **where,
            )
        if isinstance(error, SystemExit):
            return tr("ends the program at line {line}. Use return instead.", line=where["line"])
        crash = tr(
            "crashes on {given} at line {line}, with “{error}”.", error=in_one_line(error), **where
        )
        return joined([crash, self._file.earlier_failure if isinstance(error, NameError) else None])
