"""A position of Mastermind or Bulls and Cows, put into numbers, pictures and words."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property
from typing import Any

from fewest.coach.advice import Advice, Position
from fewest.coach.currency import Currency
from fewest.coach.study import Cost, Group, MoveRemark, Study, ordinal
from fewest.core.board import Turn
from fewest.core.text import counted
from fewest.games.mastermind.analysing import analyse
from fewest.games.mastermind.notation import DIGITS, read_keys
from fewest.games.mastermind.rules import CodeBoard, answer, board_for

EXACT_FROM = 150
"""With this few codes left a review waits for the exact values, on any usual board."""

_EXACT_SECONDS = 10.0


def last_guess(study: Study, advice: Advice) -> str:
    """The advice for the last row, where a guess that cannot be the secret is of no use."""
    fitting = (move for move in (advice.move, *advice.best) if move and not study.objection(move))
    return next(fitting, None) or study.secrets()[0]


class CodeStudy(Study):
    currency = Currency("guesses", inaccuracy=0.1, mistake=0.4, notable_luck=0.3)
    secret_word = "code"
    board: CodeBoard

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.board = board_for(position.options)
        self.analysis = analyse(self.board, position.turns, position.engine)
        self.left = self.analysis.left
        self._name = dict(zip(self.board.symbols, self.board.describe(())["names"], strict=True))

    def advice(self, seconds: float) -> Advice:
        return self.analysis.advice("expected", seconds)

    def move_hint(self, advice: Advice, move: str) -> list[str]:
        if not self.is_last_row:
            return super().move_hint(advice, move)
        return [last_guess(self, advice), "This is your last row, so try a code that could win."]

    def cost_with(self, move: str, seconds: float) -> Cost:
        return self.analysis.value(move, seconds)

    def seconds_wanted(self) -> float | None:
        return _EXACT_SECONDS if self.left <= EXACT_FROM else None

    def secrets(self) -> list[str]:
        return self._codes

    @cached_property
    def _codes(self) -> list[str]:
        """The codes that are left, or a sample of them if there are very many."""
        return self.analysis.secrets()

    @property
    def is_sampled(self) -> bool:
        return len(self._codes) < self.left

    @cached_property
    def _places(self) -> list[Counter[str]]:
        return [Counter(column) for column in zip(*self._codes, strict=True)]

    def split(self, move: str) -> list[Group]:
        sizes = self.analysis.listed.group_sizes(move)
        scale = self.left / len(self._codes)
        return [Group(keys, round(sizes[keys] * scale)) for keys in sorted(sizes)]

    def picture(self) -> dict[str, Any]:
        """For each place, the share of the codes that have each colour there."""
        shares = [{s: n / len(self._codes) for s, n in place.items()} for place in self._places]
        return {"places": shares}

    def tip(self) -> str:
        if not self.position.turns:
            return "Nothing is known yet, so choose a guess that can get many different answers."
        unsure = [pair for pair in enumerate(self._places) if len(pair[1]) > 1]
        if not unsure:
            return "Your answers settle every place."
        place, colours = max(unsure, key=lambda pair: max(pair[1].values()))
        ((symbol, count),) = colours.most_common(1)
        share = count / len(self._codes)
        return (
            f"About {share:.0%} of the codes left have {self._name[symbol]} in place {place + 1}."
        )

    def certainties(self) -> dict[Hashable, str]:
        """Facts that one answer plainly shows come last. A sample proves none, so it gives none."""
        if self.is_sampled:
            return {}
        turns, found = self.position.turns, []
        for place, colours in enumerate(self._places):
            if len(colours) == 1:
                found.append((0, f"Place {place + 1} must be {self._name[next(iter(colours))]}."))
        for symbol, name in self._name.items():
            if fewest := min(code.count(symbol) for code in self._codes):
                obvious = any(set(turn.move) == {symbol} for turn in turns)
                times = f" at least {fewest} times" if fewest > 1 else ""
                found.append((4 if obvious else 1, f"The code must have {name}{times}."))
            barred = [place for place, colours in enumerate(self._places) if symbol not in colours]
            if len(barred) == self.board.pegs:
                obvious = any(self._rules_out(turn, None, symbol) for turn in turns)
                found.append((4 if obvious else 2, f"The code has no {name}."))
                continue
            for place in barred:
                obvious = any(self._rules_out(turn, place, symbol) for turn in turns)
                if len(self._places[place]) > 1:
                    found.append((5 if obvious else 3, f"Place {place + 1} cannot be {name}."))
        return {text: text for _, text in sorted(found, key=lambda ranked: ranked[0])}

    def _rules_out(self, turn: Turn, place: int | None, symbol: str) -> bool:
        """Whether this answer alone rules the colour out in that place (if None, everywhere)."""
        keys = read_keys(turn.answer)
        if sum(keys) == (0 if symbol in turn.move else self.board.pegs):
            return True
        return place is not None and keys.black == 0 and turn.move[place] == symbol

    def objection(self, move: str) -> MoveRemark | None:
        turns = self.position.turns
        clashes = [n for n, turn in enumerate(turns) if str(answer(move, turn.move)) != turn.answer]
        return MoveRemark(self._clash(move, clashes), "ignored-answer") if clashes else None

    def _clash(self, move: str, clashes: list[int]) -> str:
        turns = self.position.turns
        for number in clashes:
            if turns[number].move == move:
                return f"You had already tried this code, as your {ordinal(number)} guess."
        for number in clashes:
            for place, symbol in enumerate(move):
                if self._rules_out(turns[number], place, symbol):
                    anywhere = self._rules_out(turns[number], None, symbol)
                    what = self._name[symbol] + ("" if anywhere else f" in place {place + 1}")
                    return f"Your {ordinal(number)} guess already ruled out {what}."
        turn = turns[clashes[0]]
        return (
            f"If this were the code, your {ordinal(clashes[0])} guess would have earned "
            f"{self._keys(str(answer(move, turn.move)))}, not {self._keys(turn.answer)}."
        )

    def _keys(self, text: str) -> str:
        black, white = read_keys(text)
        if self.board.symbols == DIGITS:
            return f"{counted(black, 'bull')} and {counted(white, 'cow')}"
        return f"{black} black and {white} white"
