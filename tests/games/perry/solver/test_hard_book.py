from fractions import Fraction
from importlib.resources import files

import fewest
from fewest.games.perry import hard_book
from fewest.games.perry.kinds import Kinds
from scripts import write_perry_book
from tests.games.perry.naive import fitting, split


def test_the_book_is_what_the_search_finds_today():
    shipped = files(hard_book.__package__).joinpath(hard_book.BOOK_FILE).read_text("ascii")
    assert write_perry_book.hard_moves() == shipped


def test_playing_the_book_against_every_layout_wins_exactly_the_chance_claimed():
    known = {}

    def wins(layouts, guesses):
        tries, one = min(guesses, 4), next(iter(layouts))
        if len(layouts) == 1:
            return tries ** len(one)
        options = tuple(sum(1 << kind for kind in set(cell)) for cell in zip(*layouts, strict=True))
        kinds = Kinds(options, tuple(map(one.count, range(4))))
        if (key := (hard_book.key_of(kinds, guesses, 4).text, guesses)) not in known:
            known[key] = sum(
                tries ** (len(one) - len(next(iter(group)))) * wins(group, guesses - 1)
                for group in split(layouts, hard_book.look_up(kinds, guesses, 4))
            )
        return known[key]

    every = fitting([15] * 12, [3] * 4)
    assert Fraction(wins(every, 6), len(every) * 4**12) == fewest.solve("perry").win
