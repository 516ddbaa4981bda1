from fractions import Fraction
from itertools import product
from random import Random

import pytest

from fewest.games.perry.kinds import Kinds
from fewest.games.perry.plain.searcher import PlainSearcher
from fewest.games.perry.rules import TileBoard
from fewest.games.perry.solver.searcher import CompiledSearcher
from fewest.games.perry.values import PerryPosition
from tests.games.perry.naive import NaiveKinds, arrangements, fitting, whole_game_chance
from tests.games.perry.positions import careless_game

COMPILED, PLAIN = CompiledSearcher(), PlainSearcher(reads_book=False)
ENGINES = (COMPILED, PLAIN)


def random_kinds(cells, random):
    """Any options at all that include a hidden layout's, so more than play can reach."""
    hidden = random.sample([0, 1, 2, 3] * 3, cells)
    options = [1 << kind | random.randrange(16) | random.randrange(16) & 6 for kind in hidden]
    return Kinds(tuple(options), tuple(map(hidden.count, range(4))))


@pytest.mark.parametrize("seed", range(30))
def test_counting_and_deducing_agree_with_a_list_of_the_layouts(seed):
    kinds = random_kinds(8, Random(seed))
    layouts = fitting(kinds.options, kinds.tiles)
    assert kinds.count() == len(layouts)
    used = tuple(sum({1 << layout[cell] for layout in layouts}) for cell in range(8))
    assert kinds.tightened().options == used


@pytest.mark.parametrize(("orientations", "guesses"), [(2, 2), (2, 3), (4, 2)])
def test_orientations_separate_from_kinds(orientations, guesses):
    tiles = (0, 0, 1, 2) if orientations == 2 else (0, 1, 2)
    start = Kinds((15,) * len(tiles), tuple(map(tiles.count, range(4)))).tightened()
    truth = whole_game_chance(tiles, orientations, guesses)
    assert {engine.best(start, guesses, orientations)[0] for engine in ENGINES} == {truth}


@pytest.mark.parametrize(
    ("orientations", "guesses"),
    [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3), (2, 4), *((4, g) for g in range(1, 9))],
)
def test_positions_and_all_guesses_are_valued_as_by_brute_force(orientations, guesses):
    naive, random = NaiveKinds(orientations), Random(guesses)
    for cells in (3, 4, 4, 5, 6 if guesses <= 5 else 5):
        kinds = random_kinds(cells, random).tightened()
        layouts = fitting(kinds.options, kinds.tiles)
        truth = {
            guess: Fraction(naive.wins_after(layouts, guess, guesses), len(layouts))
            / orientations**cells
            for guess in arrangements(tuple(sorted(next(iter(layouts)))))
        }
        for (guess, chance), engine in product(truth.items(), ENGINES):
            assert engine.chance_after(kinds, guess, guesses, orientations) == chance
        chance, best = COMPILED.best(kinds, guesses, orientations)
        assert PLAIN.best(kinds, guesses, orientations) == (chance, best)
        assert chance == max(truth.values())
        listed = sorted(way for guess in best for way in kinds.guesses_like(guess))
        as_good = [guess for guess in sorted(truth) if truth[guess] == chance]
        without_waste = [guess for guess in as_good if guess in layouts]
        assert listed == as_good or (chance == 1 and listed == without_waste)


def test_a_whole_five_tile_board_is_solved_as_by_brute_force():
    start = Kinds((15,) * 5, (2, 1, 1, 1))
    wins = NaiveKinds(4).wins(fitting(start.options, start.tiles), 5)
    assert (
        COMPILED.best(start, 5, 4)[0] == PLAIN.best(start, 5, 4)[0] == Fraction(wins, 60 * 4**5) < 1
    )


@pytest.mark.parametrize("engine", ENGINES, ids=["compiled", "plain"])
def test_a_retry_can_beat_every_guess_without_one(engine):
    kinds = Kinds((5, 5, 5, 6, 6, 6, 9, 9, 9, 10), (3, 3, 1, 3))
    layouts, plain = fitting(kinds.options, kinds.tiles), NaiveKinds(4, retries=False)
    chance, best = engine.best(kinds, 4, 4)
    assert [kinds.retries(guess) for guess in best] == [1, 1]
    assert chance == Fraction(plain.wins_after(layouts, best[0], 4), 12 * 4**10)
    assert chance > Fraction(plain.wins(layouts, 4), 12 * 4**10)


@pytest.mark.parametrize(("orientations", "guesses"), [(1, 2), (2, 3), (4, 3), (4, 4), (4, 5)])
def test_no_guess_that_the_bounds_pass_over_is_as_good_as_the_best(orientations, guesses):
    random = Random(guesses)
    for _ in range(3):
        kinds = random_kinds(7, random).tightened()
        every = arrangements(tuple(sorted(next(iter(fitting(kinds.options, kinds.tiles))))))
        alone = {g: COMPILED.chance_after(kinds, g, guesses, orientations) for g in every}
        chance, best = COMPILED.best(kinds, guesses, orientations)
        assert chance == max(alone.values())
        listed = {way for guess in best for way in kinds.guesses_like(guess)}
        assert chance == 1 or listed == {guess for guess in every if alone[guess] == chance}


@pytest.mark.parametrize(
    ("orientations", "guesses"), [(1, 2), (2, 2), (2, 3), (4, 3), (4, 4), (4, 5), (4, 8)]
)
def test_the_engines_agree_in_positions_too_large_for_brute_force(orientations, guesses):
    random, board = Random(guesses), TileBoard(orientations, 12)
    for played in (2, 3, 3, 4):
        turns = careless_game(board, board.random_secret(random), played, random)
        kinds = PerryPosition.after(board, turns).kinds
        rules = guesses, orientations
        assert PLAIN.best(kinds, *rules) == COMPILED.best(kinds, *rules)
        guess = [kind for kind, count in enumerate(kinds.tiles) for _ in range(count)]
        guess = tuple(random.sample(guess, len(guess)))
        assert PLAIN.chance_after(kinds, guess, *rules) == COMPILED.chance_after(
            kinds, guess, *rules
        )


def test_the_engines_agree_on_play_without_retries():
    start = Kinds((15,) * 8, (2, 2, 2, 2))
    assert PlainSearcher(retries=False).best(start, 5, 4) == CompiledSearcher(retries=False).best(
        start, 5, 4
    )
