"""The loss of every legal move, and the count of the best ones, against brute force."""

from itertools import combinations
from math import factorial

import pytest

import fewest
from fewest import api, games
from fewest.coach.advice import BestMoves, OutOfTime
from fewest.envs import text_env
from fewest.games.perry import values
from fewest.games.perry.values import PerryPosition
from tests.coach.brute_force import Codes, Orders, VariantCodes

SMALL = {"pegs": 3, "colours": 3}


def knowledge(kind, game, turns, options):
    position = api.read_position(game, options, turns)
    return kind(games.game(game).board(position.options), position.turns)


@pytest.mark.parametrize("engine", ["plain", pytest.param("compiled", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("game", "turns", "options"),
    [
        ("mastermind", [], SMALL),
        ("mastermind", ["112=1,0"], {"pegs": 3, "colours": 4}),
        ("mastermind", ["123=0,1"], {"pegs": 3, "colours": 5, "no_repeats": True}),
        ("mastermind", ["1122=1,0", "1344=0,1", "3526=1,2"], {}),
        ("bulls-and-cows", ["012=0,2", "134=1,0"], {"digits": 3}),
    ],
)
def test_every_guess_has_its_true_loss(game, turns, options, engine):
    known = knowledge(Codes, game, turns, options)
    advice = fewest.hint(game, turns, all=True, engine=engine, **options)
    assert advice.losses == pytest.approx({move: known.loss(move) for move in known.board.moves()})
    best = [move for move, loss in advice.losses.items() if loss == 0]
    assert (advice.best_count, set(advice.best) <= set(best)) == (len(best), True)
    assert list(advice.losses.values()) == sorted(advice.losses.values())


@pytest.mark.parametrize(
    ("turn", "variant"),
    [
        ("112=b--", {"keys": "placed"}),
        ("112=1", {"keys": "black"}),
        ("1__=0,1", {"blanks": True}),
        ("111=1,0", {"hard_mode": True}),
        ("1__=0,1", {"hard_mode": True, "blanks": True}),
    ],
)
def test_a_variant_values_just_its_legal_guesses(turn, variant):
    known = knowledge(VariantCodes, "mastermind", [turn], SMALL | variant)
    board = known.board
    legal = [one for one in board.moves() if not board.hard_mode or board.fits(one, known.turns)]
    losses = fewest.hint("mastermind", [turn], all=True, **SMALL, **variant).losses
    assert losses == pytest.approx({move: known.loss(move) for move in legal})


def test_the_first_guesses_have_their_totals():
    """5625 is published. The plain solver finds the others without the book."""
    advice = fewest.hint("mastermind", all=True)
    totals = {"1123": 5625, "1234": 5673, "1122": 5702, "1112": 5791, "1111": 6318}
    assert {move: 5625 + round(1296 * advice.losses[move]) for move in totals} == totals
    assert (len(advice.losses), len(advice.best), advice.best_count) == (1296, 50, 720)


@pytest.mark.slow
@pytest.mark.parametrize("turns", [["1122=1,0"], ["1111=0,0"]])
def test_the_books_and_the_compiled_engine_agree(turns):
    plain, compiled = (
        fewest.hint("mastermind", turns, all=True, engine=engine)
        for engine in ("plain", "compiled")
    )
    assert (plain.losses, plain.best_count) == (compiled.losses, compiled.best_count)
    assert plain.best_count == list(plain.losses.values()).count(0) > 50


@pytest.mark.slow
@pytest.mark.parametrize("turns", [["1122=1,0"], ["1111=0,0", "2222=0,0"]])
def test_both_engines_count_the_guesses_that_keep_the_guarantee(turns):
    plain, compiled = (
        fewest.hint("mastermind", turns, goal="worst", engine=engine).best_count
        for engine in ("plain", "compiled")
    )
    assert plain == compiled > 50


@pytest.mark.parametrize("turns", [[], ["AB=A", "CD=C"], ["AB=A", "BC=B", "CD=C"]])
def test_every_question_and_statement_has_its_loss(turns):
    known = knowledge(Orders, "sorting", turns, {"columns": 4})
    losses = fewest.hint("sorting", turns, all=True, columns=4).losses
    worth = 6 - len(turns)
    expected = {question: known.loss(question) for question in known.questions}
    for stated in known.board.secrets():
        points = sum(worth if secret == stated else -1 for secret in known.left) / known.count
        expected[stated] = worth - known.cost - points
    assert losses == pytest.approx(expected)


@pytest.mark.parametrize(
    ("game", "turn", "moves"),
    [("mastermind", "1122=1,0", ["1122", "3456"]), ("sorting", "AB=A", ["AC", "43210", "01234"])],
)
def test_a_loss_is_the_one_that_an_environment_reports(game, turn, moves):
    losses, env = fewest.hint(game, [turn], all=True).losses, text_env(game, loss=True)
    for move in moves:
        env.reset(options={"history": [turn]})
        assert env.step(move)[-1]["loss"] == pytest.approx(losses[move])


def test_above_eight_columns_only_a_sure_statement_is_listed():
    chain = [f"{low}{high}={high}" for low, high in zip("ABCDEFGH", "BCDEFGHI", strict=True)]
    questions = set(map("".join, combinations("ABCDEFGHI", 2)))
    for turns, statements in ((chain[1:], set()), (chain, {"012345678"})):
        losses = fewest.hint("sorting", turns, all=True, columns=9, engine="plain").losses
        assert losses.keys() == questions | statements


def test_a_finished_game_has_no_moves():
    advice = fewest.hint("mastermind", ["1122=4,0"], all=True)
    assert (advice.losses, advice.best_count) == ({}, 0)
    assert fewest.hint("mastermind").losses is None


@pytest.mark.parametrize(
    ("game", "settings", "why"),
    [
        ("perry", {}, "too many moves"),
        ("mastermind", {"pegs": 8, "colours": 10}, "too large to value every guess"),
        ("mastermind", {"colours": 5, "seconds": 1e-9, "engine": "plain"}, "Allow more seconds"),
    ],
)
def test_what_cannot_be_valued_exactly_is_refused(game, settings, why):
    with pytest.raises(fewest.Refusal, match=why):
        fewest.hint(game, all=True, **settings)


def test_master_perry_counts_what_it_would_list():
    assert fewest.hint("perry").best_count == factorial(12) // factorial(3) ** 4 * 4**12
    turns = ["1n1n1n2n/2n2n3n3n/3n4n4n4n=MM--/PM--/M--M"]
    position = api.read_position("perry", {"orientations": 2}, turns)
    standing = PerryPosition.after(games.game("perry").board(position.options), position.turns)
    every = set(values.best_guesses(standing, 10**6))
    assert fewest.hint("perry", turns, orientations=2).best_count == len(every) > 50


def test_a_list_stands_if_the_time_ends_during_the_count():
    def moves(count):
        yield from map(str, range(count))
        raise OutOfTime

    assert BestMoves.of(moves(60)) == (tuple(map(str, range(50))), None)
    with pytest.raises(OutOfTime):
        BestMoves.of(moves(49))
