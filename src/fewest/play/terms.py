"""The options that belong to a table, whichever game is played on it."""

from fewest.core.match import Match
from fewest.core.options import Given, Option, Options, settle
from fewest.core.text import counted

TERMS = (
    Option("practice", "Practice, with undo", False),
    Option("clock", "Seconds for each move", 0, range(3601)),
    Option("hints", "Allow hints", False),
    Option("listed", "Show it in the lobby", False),
)


def split(given: Given) -> tuple[Options, Given]:
    """The table's own options with their defaults, and the rest, which are the game's."""
    names = {option.name for option in TERMS}
    own = {name: value for name, value in given.items() if name in names}
    rest = {name: value for name, value in given.items() if name not in names}
    return settle(TERMS, own, "A table"), rest


def in_words(match: Match, terms: Options) -> list[str]:
    """What a player accepts by sitting down: the length, the settings, and what is switched on."""
    values = {**match.options, **terms}
    words = ["A race: the fewest guesses win"] if match.is_race else []
    words.append(counted(match.games, "game"))
    for option in (*match.game.options, *TERMS):
        value = values[option.name]
        if option.name == "listed" or (not value and not option.default):
            continue
        words.append(f"{option.label}: {value or 'no limit'}" if option.allowed else option.label)
    return words
