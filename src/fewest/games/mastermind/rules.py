"""Mastermind, and Bulls and Cows, which is the same game played with different digits."""

from fewest.core.guessing import DEVIOUS, HIDER_ANSWERS, GuessingGame
from fewest.core.messages import any_of, tr, trc, trn
from fewest.core.options import Given, Option, Options
from fewest.core.refusals import Unreadable
from fewest.games.mastermind.board import CodeBoard as CodeBoard
from fewest.games.mastermind.keys import answer as answer
from fewest.games.mastermind.notation import COLOUR_SYMBOLS, DIGITS
from fewest.games.mastermind.palette import (
    ALL_COLOURS,
    BLANK,
    COLOUR_COUNTS,
    palette_in_words,
    read_palette,
)


def board_for(options: Options) -> CodeBoard:
    rows, hard_mode = int(options["rows"]), bool(options["hard_mode"])
    if "digits" in options:
        return CodeBoard(int(options["digits"]), DIGITS, False, rows, hard_mode=hard_mode)
    pegs, colours = int(options["pegs"]), int(options["colours"])
    if options["no_repeats"] and colours < pegs:
        raise Unreadable(
            trn(
                "Without repeats, {count} peg needs {count} colour or more, not {colours}.",
                "Without repeats, {count} pegs need {count} colours or more, not {colours}.",
                pegs,
                colours=colours,
            )
        )
    palette = tuple(filter(None, str(options["palette"]).split(",")))
    if palette and len(palette) != colours:
        raise Unreadable(
            trn(
                "The palette has {count} colour, but the board has {colours}.",
                "The palette has {count} colours, but the board has {colours}.",
                len(palette),
                colours=colours,
            )
        )
    if options["blanks"] and BLANK in palette:
        raise Unreadable(
            tr("Blank is a colour of this palette, so a guess can hold blanks already.")
        )
    return CodeBoard(
        pegs,
        COLOUR_SYMBOLS[:colours],
        not options["no_repeats"],
        rows,
        keys=str(options["keys"]),
        blanks=bool(options["blanks"]),
        hard_mode=hard_mode,
        palette=palette,
        red_keys=bool(options["red_keys"]),
    )


class MastermindGame(GuessingGame):
    def settle(self, given: Given, seats: int | None = None) -> Options:
        """A palette also sets the number of colours."""
        palette = given.get(PALETTE.name)
        is_counted = any(given.get(name) is not None for name in ("colours", "colors"))
        if palette is not None and not is_counted and (names := str(PALETTE.read(palette))):
            given = {**given, "colours": len(names.split(","))}
        return super().settle(given, seats)


ROWS = Option("rows", tr("Rows"), 10, range(1, 31), only_limits_moves=True)
HARD_MODE = Option("hard_mode", tr("Hard mode: every guess must fit all earlier answers"), False)
PALETTE = Option(
    "palette",
    tr("Palette"),
    "",
    only_looks=True,
    read_text=read_palette,
    in_words=palette_in_words,
    flag_help="The colours of your box, in order and with commas between, which also sets "
    f"--colours. Choose from {any_of(ALL_COLOURS)}.",
)
_OTHER_KEYS = {
    "placed": tr("Placed keys: each peg gets its own key"),
    "black": tr("No white keys"),
}
KEYS = Option(
    "keys",
    trc("how a guess is answered", "Keys"),
    "counted",
    ("counted", *_OTHER_KEYS),
    in_words=_OTHER_KEYS.__getitem__,
    flag_help="How a guess is answered: counted, as in 1,2 (the default); placed, with a key for "
    "each peg, as in b-ww; or black, with no white keys, as in 1.",
)

MASTERMIND = MastermindGame(
    id="mastermind",
    title=tr("Mastermind"),
    summary=tr("Break a hidden code of coloured pegs, one row of clues at a time."),
    options=(
        Option("pegs", tr("Pegs"), 4, range(2, 9)),
        Option("colours", tr("Colours"), 6, COLOUR_COUNTS, aliases=("colors",)),
        ROWS,
        Option("no_repeats", tr("No colour repeats"), False),
        KEYS,
        Option(
            "blanks",
            tr("A guess may leave holes empty"),
            False,
            flag_help="A guess may leave holes empty, written _.",
        ),
        HARD_MODE,
        PALETTE,
        Option("red_keys", tr("Red keys in place of black"), False, only_looks=True),
        HIDER_ANSWERS,
        DEVIOUS,
    ),
    board=board_for,
    races=True,
)

BULLS_AND_COWS = GuessingGame(
    id="bulls-and-cows",
    title=tr("Bulls and Cows"),
    summary=tr("The pencil game behind Mastermind: find a number whose digits all differ."),
    options=(
        Option("digits", tr("Digits"), 4, range(3, 5)),
        ROWS,
        HARD_MODE,
        HIDER_ANSWERS,
        DEVIOUS,
    ),
    board=board_for,
    races=True,
)
