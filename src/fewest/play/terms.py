"""A table's terms are the options that it has whichever game is played on it."""

from collections.abc import Sequence
from typing import Any

from fewest.core.game import Game
from fewest.core.match import Match
from fewest.core.messages import from_data, tr, trn
from fewest.core.options import Given, Option, Options, Value, settle

TERMS = (
    Option("practice", tr("Practice, with undo"), False, gives_help=True),
    Option("clock", tr("Seconds for each move"), 0, range(3601)),
    Option("hints", tr("Allow hints"), False, gives_help=True),
    Option("listed", tr("Show it in the lobby"), False),
)


def split(given: Given) -> tuple[Options, Given]:
    """Separates the table's own options, with their defaults added, from the game's."""
    names = {option.name for option in TERMS}
    own = {name: value for name, value in given.items() if name in names}
    rest = {name: value for name, value in given.items() if name not in names}
    return settle(TERMS, own, tr("A table")), rest


def game_options(game: Game[Any], given: Given) -> Options:
    """The game's own options, checked and with their defaults added, without the table's."""
    return game.settle(split(given)[1])


def split_table_size(game: Game[Any], options: Options) -> tuple[int, dict[str, Value]]:
    """The number of seats that the options ask for (2 if none does), and the other options."""
    name = next((option.name for option in game.options if option.counts_seats), "")
    others = dict(options)
    return int(others.pop(name, 2)), others


def allow_help(of_game: Sequence[Option], options: Options) -> bool:
    """Whether any of the game's or the table's options helps a player, which rules out rating.

    It does not matter whether the help is used, or a loser could take a hint to save a rating.
    """
    return any(one.gives_help and options.get(one.name) for one in (*of_game, *TERMS))


def in_words(match: Match, terms: Options) -> list[str]:
    """What a player accepts by sitting down: the length, the settings, and what is switched on."""
    values = {**match.options, **terms}
    is_guessing_race = match.is_race and match.game.search(match.state)
    words: list[str] = [tr("A race: the fewest guesses win")] if is_guessing_race else []
    words.append(trn("{count} game", "{count} games", match.games))
    return words + settings_in_words((*match.game.options, *TERMS), values)


def settings_in_words(options: Sequence[Option], values: Options) -> list[str]:
    words = []
    unsaid = {"listed", *(option.replaces for option in options if values[option.name])}
    for option in options:
        value = values[option.name]
        if option.name in unsaid or (not value and not option.default):
            continue
        words.append(_setting(option, value))
    return [word for word in words if word]


def _setting(option: Option, value: Value) -> str:
    if option.in_words:
        return "" if value == option.default else option.in_words(str(value))
    if not option.allowed:
        return option.label
    if not value:
        return tr("{option}: no limit", option=option.label)
    # A game translates such a value by marking it with the option's name as its context.
    shown = from_data(value, option.name) if isinstance(value, str) else str(value)
    return tr("{option}: {value}", option=option.label, value=shown)
