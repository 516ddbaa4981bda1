"""A position of Mastermind or Bulls and Cows, put into numbers, pictures and words."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property
from typing import Any

from fewest.coach.advice import Advice, Position
from fewest.coach.currency import Currency
from fewest.coach.study import Cost, Group, MoveRemark, Study
from fewest.core.board import Turn
from fewest.core.messages import all_of, percentage, tr, trn
from fewest.games.mastermind.analysing import analyse
from fewest.games.mastermind.coach_wording import CodeWording
from fewest.games.mastermind.notation import COLOUR_NAMES, DIGITS, read_keys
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
    wording = CodeWording()
    board: CodeBoard

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.board = board_for(position.options)
        self.analysis = analyse(self.board, position.turns, position.engine)
        self.left = self.analysis.left
        names = DIGITS if self.board.symbols == DIGITS else COLOUR_NAMES
        self._name: dict[str, str] = dict(zip(self.board.symbols, names, strict=False))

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
        turns, found = self.position.turns, list[tuple[int, str]]()
        for place, colours in enumerate(self._places):
            if len(colours) == 1:
                name = self._name[next(iter(colours))]
                # Translators: {symbol} is the name of a colour, or a digit.
                fact = tr("Place {place} must be {symbol}.", place=place + 1, symbol=name)
                found.append((0, fact))
        for symbol, name in self._name.items():
            if fewest := min(code.count(symbol) for code in self._codes):
                obvious = any(set(turn.move) == {symbol} for turn in turns)
                found.append((4 if obvious else 1, _must_have(name, fewest)))
            barred = [place for place, colours in enumerate(self._places) if symbol not in colours]
            if len(barred) == self.board.pegs:
                obvious = any(self._rules_out(turn, None, symbol) for turn in turns)
                # Translators: {symbol} is the name of a colour, or a digit.
                found.append((4 if obvious else 2, tr("The code has no {symbol}.", symbol=name)))
                continue
            for place in barred:
                obvious = any(self._rules_out(turn, place, symbol) for turn in turns)
                if len(self._places[place]) > 1:
                    # Translators: {symbol} is the name of a colour, or a digit.
                    fact = tr("Place {place} cannot be {symbol}.", place=place + 1, symbol=name)
                    found.append((5 if obvious else 3, fact))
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
                return tr("You had already tried this code, as guess {number}.", number=number + 1)
        for number in clashes:
            for place, symbol in enumerate(move):
                if self._rules_out(turns[number], place, symbol):
                    anywhere = self._rules_out(turns[number], None, symbol)
                    return _ruled_out(
                        number + 1, self._name[symbol], None if anywhere else place + 1
                    )
        turn = turns[clashes[0]]
        # Translators: {other} and {keys} are answers, such as "1 black and 2 white".
        return tr(
            "If this were the code, guess {number} would have earned {other}, not {keys}.",
            number=clashes[0] + 1,
            other=self._keys(str(answer(move, turn.move))),
            keys=self._keys(turn.answer),
        )

    def _keys(self, text: str) -> str:
        black, white = read_keys(text)
        if self.board.symbols == DIGITS:
            bulls = trn("{count} bull", "{count} bulls", black)
            return all_of([bulls, trn("{count} cow", "{count} cows", white)])
        # Translators: {keys} counts key pegs, and chooses the form.
        blacks = trn("{keys} black", "{keys} black", black, keys=black)
        return all_of([blacks, trn("{keys} white", "{keys} white", white, keys=white)])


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


def _ruled_out(number: int, name: str, place: int | None) -> str:
    if place is None:
        # Translators: {symbol} is the name of a colour, or a digit.
        return tr("Guess {number} already ruled out {symbol}.", number=number, symbol=name)
    # Translators: {symbol} is the name of a colour, or a digit.
    return tr(
        "Guess {number} already ruled out {symbol} in place {place}.",
        number=number,
        symbol=name,
        place=place,
    )
