"""The positions of the datasets of Mastermind and of Bulls and Cows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from fewest.agents.dataset_parts import DatasetParts, Stage
from fewest.agents.dice import Dice
from fewest.core.board import Turn
from fewest.core.messages import tr
from fewest.core.options import Options
from fewest.core.refusals import Unreadable
from fewest.games.mastermind import replies
from fewest.games.mastermind.dataset_prompts import prompt
from fewest.games.mastermind.plain.code_answers import bare, guess_count
from fewest.games.mastermind.plain.scoring import CodeList, code_list
from fewest.games.mastermind.plain_analysis import MOST_GUESSES
from fewest.games.mastermind.rules import CodeBoard

_SIZES = ((3, 6), (3, 8), (4, 4), (4, 5), (4, 6), (4, 7), (5, 3), (5, 4))
_BOARDS = {
    "mastermind": [
        *({"pegs": pegs, "colours": colours} for pegs, colours in _SIZES),
        {"pegs": 4, "colours": 7, "no_repeats": True},
    ],
    "bulls-and-cows": [{"digits": 3}, {"digits": 4}],
}

# Black and white are left out, as they are the colours of the keys.
_COLOURS = ("red", "cyan", "green", "yellow", "blue", "orange", "purple", "pink", "brown", "grey")
_FITTING_SHARE = 0.7
"""So many of the guesses in a history could have been the secret."""


def _check_board(board: CodeBoard) -> None:
    if (count := guess_count(board)) > MOST_GUESSES:
        raise Unreadable(
            tr(
                "A dataset’s board may have at most {most} moves, and this one has {moves}.",
                most=MOST_GUESSES,
                moves=count,
            )
        )


@lru_cache(maxsize=16)
def _every_code(board: CodeBoard) -> CodeList:
    return code_list(board, list(board.secrets()))


@lru_cache(maxsize=16)
def _every_guess(board: CodeBoard) -> list[str]:
    return list(board.moves())


def _play(board: CodeBoard, dice: Dice) -> Iterator[Stage]:
    left, history = _every_code(bare(board)), tuple[Turn, ...]()
    secret = dice.pick(left.codes)
    while len(left.codes) > 2:
        must_fit = board.hard_mode or dice.chance(_FITTING_SHARE)
        guess = dice.pick(left.codes if must_fit else _every_guess(bare(board)))
        if guess == secret:
            return
        codes = left.split(guess)[answer := board.answer(secret, guess)]
        if len(codes) < len(left.codes):
            left, history = code_list(board, codes), (*history, Turn(guess, answer))
            yield Stage(secret, history, len(codes), codes)


def _likeness(board: CodeBoard, codes: list[str]) -> object:
    """How the codes answer each other, which no renaming of colours or places can change."""
    # Placed keys move with the places. Black keys alone allow more renamings, one for each place.
    listed = code_list(board if board.keys == "black" else replace(board, keys="counted"), codes)
    return sorted(sorted(listed.group_sizes(code).items()) for code in codes)


def _looks(options: Options, dice: Dice) -> Options:
    if options.get("palette") != "":
        return {}
    return {"palette": ",".join(dice.shuffled(_COLOURS)[: int(options["colours"])])}


DATASET = DatasetParts(
    _BOARDS,
    _check_board,
    _play,
    _likeness,
    prompt,
    replies.mentions,
    replies.read,
    replies.initials,
    _looks,
)
