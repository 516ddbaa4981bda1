"""A position of Mastermind or Bulls and Cows, put into numbers, pictures and words."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property
from typing import Any

from fewest.coach.advice import Advice, Position
from fewest.coach.currency import Currency
from fewest.coach.study import Cost, Group, MoveRemark, Study
from fewest.core.messages import percentage, tr, trn
from fewest.games.mastermind.analysing import analyse
from fewest.games.mastermind.coach_wording import CodeWording
from fewest.games.mastermind.every_guess import guess_losses
from fewest.games.mastermind.objections import objection, rules_out, shows_present
from fewest.games.mastermind.rules import CodeBoard, board_for

EXACT_FROM = 150
"""With this few codes left a review waits for the exact values, on any usual board."""

_EXACT_SECONDS = 10.0


def last_guess(study: Study, advice: Advice) -> str:
    """The advice for the last row, where a guess that cannot be the secret is of no use."""
    fitting = (move for move in (advice.move, *advice.best) if move and not study.objection(move))
    return next(fitting, None) or study.secrets()[0]


class CodeStudy(Study):
    currency = Currency("guesses", inaccuracy=0.1, mistake=0.4, notable_luck=0.3)
    wording = CodeWording()
    board: CodeBoard

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.board = board_for(position.options)
        self.analysis = analyse(self.board, position.turns, position.engine)
        self.left = self.analysis.left
        self._name = self.board.labels

    def advice(self, seconds: float) -> Advice:
        return self.analysis.advice("expected", seconds)

    def move_hint(self, advice: Advice, move: str) -> list[str]:
        if not self.is_last_row:
            return super().move_hint(advice, move)
        return [
            last_guess(self, advice),
            tr("This is your last row, so try a code that could win."),
        ]

    def cost_with(self, move: str, seconds: float) -> Cost:
        return self.analysis.value(move, seconds)

    def losses(self, seconds: float | None) -> dict[str, float]:
        return guess_losses(self.board, self.position.turns, self.position.engine, seconds)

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
            return tr(
                "Nothing is known yet, so choose a guess that can get many different answers."
            )
        unsure = [pair for pair in enumerate(self._places) if len(pair[1]) > 1]
        if not unsure:
            return tr("Your answers settle every place.")
        place, colours = max(unsure, key=lambda pair: max(pair[1].values()))
        ((symbol, count),) = colours.most_common(1)
        # Translators: {symbol} is the name of a colour, or a digit.
        return tr(
            "About {share} of the codes left have {symbol} in place {place}.",
            share=percentage(count / len(self._codes)),
            symbol=self._name[symbol],
            place=place + 1,
        )

    def certainties(self) -> dict[Hashable, str]:
        """Facts that one answer plainly shows come last. A sample proves none, so it gives none."""
        if self.is_sampled:
            return {}
        board, turns, found = self.board, self.position.turns, list[tuple[int, str]]()
        for place, colours in enumerate(self._places):
            if len(colours) == 1:
                (symbol,) = colours
                name = self._name[symbol]
                obvious = any(shows_present(board, turn, symbol, place) for turn in turns)
                # Translators: {symbol} is the name of a colour, or a digit.
                fact = tr("Place {place} must be {symbol}.", place=place + 1, symbol=name)
                found.append((4 if obvious else 0, fact))
        for symbol, name in self._name.items():
            if fewest := min(code.count(symbol) for code in self._codes):
                obvious = any(shows_present(board, turn, symbol) for turn in turns)
                found.append((4 if obvious else 1, _must_have(name, fewest)))
            barred = [place for place, colours in enumerate(self._places) if symbol not in colours]
            if len(barred) == board.pegs:
                obvious = any(rules_out(board, turn, symbol) for turn in turns)
                # Translators: {symbol} is the name of a colour, or a digit.
                found.append((4 if obvious else 2, tr("The code has no {symbol}.", symbol=name)))
                continue
            for place in barred:
                obvious = any(rules_out(board, turn, symbol, place) for turn in turns)
                if len(self._places[place]) > 1:
                    # Translators: {symbol} is the name of a colour, or a digit.
                    fact = tr("Place {place} cannot be {symbol}.", place=place + 1, symbol=name)
                    found.append((5 if obvious else 3, fact))
        return {text: text for _, text in sorted(found, key=lambda ranked: ranked[0])}

    def objection(self, move: str) -> MoveRemark | None:
        return objection(self.board, self.position.turns, move)


def _must_have(name: str, times: int) -> str:
    if times == 1:
        # Translators: {symbol} is the name of a colour, or a digit.
        return tr("The code must have {symbol}.", symbol=name)
    # Translators: {symbol} is the name of a colour, or a digit.
    return trn(
        "The code must have {symbol} at least {count} time.",
        "The code must have {symbol} at least {count} times.",
        times,
        symbol=name,
    )
