import json
from collections import Counter
from math import inf
from random import Random

import pytest

import fewest
from fewest.arena.strategies import from_file
from fewest.coach.advice import Untrue
from fewest.coach.plain import play_out, symmetry
from fewest.coach.plain.solver import PlainSolver
from fewest.core.board import Turn
from fewest.core.refusals import Illegal, Unreadable
from fewest.games.mastermind import bots
from fewest.games.mastermind.analysing import analyse
from fewest.games.mastermind.answers import contradiction
from fewest.games.mastermind.opening_book import OPENINGS
from fewest.games.mastermind.plain import filter as code_filter
from fewest.games.mastermind.plain.code_answers import answers_after, guess_count
from fewest.games.mastermind.plain.scoring import code_list
from fewest.games.mastermind.rules import MASTERMIND
from fewest.games.mastermind.value_book import lines_of
from scripts.write_mastermind_openings import line_for
from tests.games.mastermind import naive
from tests.games.mastermind.naive_variants import VARIANTS, BruteForce, board_of, name_of

every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=name_of)


def assert_advice_is_that_of_brute_force(truth, history):
    board, position = truth.board, truth.position(history)
    analysis, left, most = analyse(board, history), len(position[0]), truth.guaranteed(position)
    totals = {guess: truth.total_with(position, guess) for guess in position[1]}
    within = {guess: truth.total_with(position, guess, most) for guess in position[1]}
    advice, safest = analysis.advice(seconds=60), analysis.advice("worst", 60)
    least = min(totals.values())
    assert (advice.exact, advice.left, advice.guaranteed) == (True, left, most)
    assert round(advice.expected * left) == totals[advice.move] == least
    assert list(advice.best[:49]) == [g for g in totals if totals[g] == least][:49]
    assert list(safest.best[:49]) == [g for g in within if within[g] < inf][:49]
    assert within[safest.move] == min(within.values())
    for guess in position[1][::5]:
        assert round(analysis.value(guess, 60).mean * left) == totals[guess]


@every_variant
def test_hints_are_those_of_a_brute_force(variant, monkeypatch):
    monkeypatch.setattr(symmetry, "SYMMETRY_FROM", 3)
    for size, repeats, most in ((2, 3), True, 9), ((3, 3), True, 12), ((3, 4), False, 9):
        truth = BruteForce(board_of(*size, variant, repeats))
        assert guess_count(truth.board) == len(list(truth.board.moves()))
        assert_advice_is_that_of_brute_force(truth, truth.random_history(Random(1), most))


@every_variant
def test_codes_left_and_suspects_are_those_of_the_rules(variant, monkeypatch):
    monkeypatch.setattr(code_filter, "_MOST_TAILS", 20)
    monkeypatch.setattr(code_filter, "_halves", code_filter._halves.__wrapped__)
    board, random, history = board_of(4, 3, variant), Random(2), []
    truth, secrets = BruteForce(board), list(board.secrets())
    while left := board.fitting(history):
        assert code_filter.CodeFilter(board).codes_left(history) == (len(left), left)
        guess = random.choice(truth.position(history)[1])
        liar = random.choice(
            [code for code in (left if len(left) > 5 else secrets) if code != guess]
        )
        history.append(Turn(guess, board.answer(liar, guess)))
    mends = {}
    for place, (guess, _) in enumerate(history):
        for secret in board.fitting(history[:place] + history[place + 1 :]):
            mended = [Turn(move, board.answer(secret, move)) for move, _ in history]
            later = [move for move, _ in history[place + 1 :]]
            is_allowed = not board.hard_mode or all(board.fits(g, [mended[place]]) for g in later)
            if is_allowed and not (later and secret == guess):
                mends.setdefault(place + 1, set()).add(mended[place].answer)
    assert {one.turn: set(one.answers) for one in contradiction(board, history).suspects} == mends


@pytest.mark.parametrize("keys", ["counted", "placed", "black"])
def test_eight_pegs_with_empty_holes_are_scored_as_the_rules_score_them(keys):
    board, random = board_of(8, 4, {"keys": keys, "blanks": True}), Random(3)
    codes = ["11111111", *("".join(random.choices("1234_", k=8)) for _ in range(99))]
    for guess in codes[:8]:
        sizes = Counter(board.answer(code, guess) for code in codes)
        assert code_list(board, codes).group_sizes(guess) == sizes


@pytest.mark.parametrize(
    ("pegs", "colours", "variant", "total"),
    [
        (3, 5, {"hard_mode": True}, 455),
        pytest.param(4, 6, {"hard_mode": True}, 5660, marks=pytest.mark.slow),
        (4, 3, {"hard_mode": True}, 247),
        (3, 4, {"keys": "placed"}, 170),
        (4, 3, {"keys": "placed"}, 193),
        (2, 4, {"keys": "black"}, 56),
        (4, 2, {"blanks": True}, 40),
        (4, 2, {}, 44),
    ],
)
def test_the_reference_totals_are_proven_and_verified(pegs, colours, variant, total, tmp_path):
    path, options = tmp_path / "best.json", {"pegs": pegs, "colours": colours, **variant}
    solution = fewest.solve("mastermind", engine="plain", out=path, **options)
    assert solution.optimal and solution.total == fewest.verify(path).total == total
    assert json.loads(path.read_text())["options"] == options


@every_variant
def test_every_strategy_is_allowed_and_a_search_out_of_time_claims_no_proof(variant, tmp_path):
    path, options = tmp_path / "any.json", {"pegs": 3, "colours": 3, **variant}
    least = fewest.solve("mastermind", **options).total
    for strategy in "optimal-worst", "knuth", "entropy", "consistent", "one-colour":
        solution = fewest.solve("mastermind", strategy, out=path, **options)
        assert fewest.verify(path).total == solution.total >= least
    hurried = fewest.solve("mastermind", seconds=1e-9, out=path, **options)
    assert hurried.lower_bound <= least <= hurried.total == fewest.verify(path).total
    assert hurried.optimal == (hurried.lower_bound == hurried.total)


@every_variant
def test_an_estimate_is_marked_and_within_its_margin(variant, monkeypatch):
    monkeypatch.setattr(play_out, "_SOLVED_UP_TO", 6)
    board = board_of(3, 3, variant)
    rough, exact = analyse(board, []).advice(seconds=0), analyse(board, []).advice(seconds=60)
    assert exact.exact and not rough.exact
    assert exact.expected <= rough.expected <= exact.expected + rough.margin


@every_variant
def test_the_computer_breaks_a_devious_code_with_allowed_guesses(variant):
    board, random = board_of(3, 4, variant), Random(4)
    for seek in lambda *args: bots.guess_from_memory(*args, recall=0.4), bots.guess_best:
        history = [Turn("111", board.answer("122", "111"))]
        while not board.is_solved(history):
            board.check_move(history, guess := seek(board, history, random))
            secret = bots.evade(board, history, guess, random)
            assert board.fits(secret, history) and len(history) < board.secret_count
            history.append(Turn(guess, board.answer(secret, guess)))


@pytest.mark.slow
@pytest.mark.parametrize("board", OPENINGS, ids=OPENINGS.get)
def test_an_opening_book_agrees_with_a_new_search(board):
    start = analyse(board, [])
    opening = start.advice(seconds=0)
    assert opening.exact and start.value(opening.move).mean == opening.expected
    guess = opening.best[-1]
    groups = start.listed.split(guess).items()
    keys, codes = min(groups, key=lambda group: (len(group[1]) <= 60, abs(len(group[1]) - 60)))
    turns = (Turn(guess, keys),)
    key, line = line_for(board, turns, codes).strip().split(" ", 1)
    assert lines_of(OPENINGS[board])[key] == line
    solver = PlainSolver(answers_after(board, turns, codes), codes)
    assert analyse(board, turns).move() == solver.move("expected")


def test_a_palette_matters_to_no_file_and_a_variant_to_every_one(tmp_path):
    path, size = tmp_path / "knuth.json", {"pegs": 3, "colours": 3}
    fewest.solve(
        "mastermind",
        "knuth",
        engine="plain",
        out=path,
        pegs=3,
        palette="red,blue,grey",
        red_keys=True,
    )
    file = json.loads(path.read_text())
    assert file["options"] == size
    bot = from_file("mastermind", MASTERMIND.settle(size | {"palette": "pink,red,blue"}), path)
    assert sum(naive.game_lengths(bot.board, bot.root)) == fewest.verify(path).total
    with pytest.raises(Unreadable, match="another board"):
        from_file("mastermind", MASTERMIND.settle(size | {"hard_mode": True}), path)
    fewest.solve("mastermind", "pairs", out=path, **size)
    file = json.loads(path.read_text()) | {"options": size | {"hard_mode": True}}
    path.write_text(json.dumps(file))
    with pytest.raises(Untrue, match=r"In the entry after 112=.*hard mode"):
        fewest.verify(path)


def test_what_a_variant_rules_out_is_refused_with_the_reason(tmp_path):
    with pytest.raises(Illegal, match=r"Guess 2 is not allowed.*hard mode"):
        fewest.hint("bulls-and-cows", ["0123=0,0", "0456=0,1"], hard_mode=True)
    with pytest.raises(Unreadable, match="compiled engine knows only"):
        fewest.hint("mastermind", engine="compiled", blanks=True)
    for task, reason in [
        ({"engine": "compiled"}, "compiled engine knows only"),
        ({"checkpoint": tmp_path / "kept"}, "takes no checkpoint"),
        ({"strategy": "pairs"}, "needs counted keys"),
        ({"pegs": 5}, "for a variant covers at most"),
    ]:
        with pytest.raises(Unreadable, match=reason):
            fewest.solve("mastermind", keys="black", **task)
