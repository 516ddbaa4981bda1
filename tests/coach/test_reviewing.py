import json
from functools import cache
from itertools import product
from random import Random

import pytest

import fewest
from fewest import api, games
from fewest.coach.advice import Position
from fewest.core.board import Turn
from fewest.games.mastermind.rules import answer
from tests.support.command import json_lines, run

EXAMPLE = ["AB", "AC", "CD", "CE", "ED", "AD", "BE", "AE", "10432"]
LAYOUT, OPENING = "1n2e3s4w/1n2n3n4n/4e3e2e1e", "1n2n4n3n/1e1n3n2n/4e4n2s3n"


def random_game(name, seed, level="easy", **options):
    """The secret and the moves of a bot that makes mistakes."""
    game, bot, random = games.game(name), games.bot(name, level), Random(seed)
    state = game.start(options)
    while seats := game.to_move(state):
        state = game.play(state, seats[0], bot(game.view(state, seats[0]), random))
    return state.secret, [turn.move for turn in state.histories[1]]


def sums(review):
    return sum(move.loss for move in review.moves), sum(move.luck for move in review.moves)


def test_the_example_sorting_game_reads_truly():
    review = fewest.review("sorting", "10432", EXAMPLE)
    assert [move.left for move in review.moves] == [60, 20, 15, 12, 6, 3, 2, 1, 1]
    totals = [asked + move.guaranteed for asked, move in enumerate(review.moves[:8], 1)]
    assert totals == [7, 7, 7, 8, 8, 8, 8, 8]
    assert review.moves[1].remark == (
        "This question gave up the guarantee of 7, which only CD, CE or DE kept, "
        "but a lucky answer restored it."
    )
    assert review.moves[3].remark == (
        "This question lost the guarantee of 7, which only AE kept, for good."
    )
    assert (review.par, review.remaining, review.used) == (832 / 120, 0, 8)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("name", "options"),
    [("mastermind", {}), ("mastermind", {"rows": 3}), ("sorting", {}), ("sorting", {"columns": 7})],
)
def test_moves_used_and_remaining_equal_par_plus_loss_less_luck(name, options, seed):
    review = fewest.review(name, *random_game(name, seed, **options), **options)
    loss, luck = sums(review)
    assert review.used + review.remaining == pytest.approx(review.par + loss - luck)
    assert review.exact
    assert (review.remaining == 0) == review.solved
    assert min(move.loss for move in review.moves) >= 0
    assert all((move.loss == 0) for move in review.moves if move.move in move.best)


@pytest.mark.parametrize("seed", range(6))
def test_in_master_perry_the_same_holds_in_chance_to_win(seed):
    review = fewest.review("perry", *random_game("perry", seed, "medium"))
    loss, luck = sums(review)
    assert review.par == pytest.approx(0.7052, abs=1e-4)
    assert review.par - loss + luck == pytest.approx(review.remaining, abs=1e-9)
    assert review.remaining == review.solved


CODES = ["".join(code) for code in product("123", repeat=3)]


def naive_total_with(guess, left):
    groups = {}
    for code in left:
        if code != guess:
            groups.setdefault(answer(code, guess), []).append(code)
    return len(left) + sum(naive_total(tuple(group)) for group in groups.values())


@cache
def naive_total(left):
    telling = [g for g in CODES if g in left or len({answer(code, g) for code in left}) > 1]
    return min(naive_total_with(guess, left) for guess in telling)


@pytest.mark.parametrize("seed", range(8))
def test_each_loss_agrees_with_brute_force(seed):
    random, left = Random(seed), tuple(CODES)
    secret, *guesses = random.sample(CODES, 4)
    for move in fewest.review("mastermind", secret, guesses, pegs=3, colours=3).moves:
        extra = naive_total_with(move.move, left) - naive_total(left)
        assert move.loss == pytest.approx(extra / len(left))
        assert move.possible is None or move.possible == left
        left = tuple(code for code in left if str(answer(code, move.move)) == move.answer)
        assert move.left == len(left) == move.split[move.group]


@pytest.mark.parametrize(
    ("name", "secret", "moves", "remark", "fault"),
    [
        (
            "mastermind",
            "4566",
            "1122 3311 3456",
            "Guess 2 already ruled out green.",
            "ignored-answer",
        ),
        (
            "mastermind",
            "2345",
            "1234 1234",
            "You had already tried this code, as guess 1.",
            "ignored-answer",
        ),
        (
            "mastermind",
            "2143",
            "1234 1342",
            "Guess 1 already ruled out red in place 1.",
            "ignored-answer",
        ),
        ("sorting", "10432", "AB AC CB", "You knew C > B, through A.", "needless-question"),
        (
            "sorting",
            "10432",
            "AB BA",
            "You knew A > B, from question 1.",
            "needless-question",
        ),
        (
            "sorting",
            "10432",
            "AB 10432",
            "A gamble: 60 orders still fitted your answers.",
            "gamble",
        ),
        (
            "perry",
            LAYOUT,
            f"{OPENING} {OPENING}",
            "Guess 1 already showed that cell 2 does not point north.",
            "retried-turn",
        ),
    ],
)
def test_a_mistake_is_put_into_words(name, secret, moves, remark, fault):
    last = fewest.review(name, secret, moves.split()).moves[-1]
    assert (last.remark, last.fault) == (remark, fault)


def test_a_best_guess_that_cannot_win_says_what_it_gains():
    advice = fewest.hint("mastermind", ["1123=3,0"])
    last = fewest.review("mastermind", "1124", ["1123", advice.move]).moves[-1]
    assert str(answer(advice.move, "1123")) != "3,0"
    assert (
        last.remark == "This guess cannot win, but it tells all 20 codes apart within 1 more guess."
    )
    assert (last.loss, last.fault) == (0, None)


@pytest.mark.parametrize("name", ["sorting", "perry"])
def test_perfect_play_is_fully_accurate_and_a_gamble_is_not(name):
    assert fewest.review(name, *random_game(name, 1, "hard")).accuracy == pytest.approx(100)
    assert fewest.review("sorting", "10432", ["10432"]).accuracy == pytest.approx(100 / 120)


def test_a_large_board_is_estimated_at_first_and_exact_from_150_codes(monkeypatch):
    monkeypatch.setattr("fewest.coach.reviewing._LONGEST_SEARCH", 0.1)
    moves = ["11223", "44556", "35647", "34578", "34568"]
    review = fewest.review("mastermind", "34568", moves, pegs=5, colours=8)
    loss, luck = sums(review)
    assert (review.exact, review.moves[0].exact) == (False, False)
    assert [move.exact for move in review.moves if move.left_before <= 150] == [True] * 2
    assert review.used == pytest.approx(review.par + loss - luck)


@pytest.mark.parametrize("seed", range(20))
def test_every_fact_about_a_code_is_true_of_the_secret(seed):
    game = games.game("mastermind")
    secret, moves = random_game("mastermind", seed)
    turns = tuple(Turn(move, str(answer(secret, move))) for move in moves[: 1 + seed % 3])
    study = api.guessing_coach(game.id).study(Position(game.id, game.settle({}), turns))
    fact = study.fact().rstrip(".").split()
    pegs = [["red", "cyan", "green", "yellow", "black", "white"][int(peg) - 1] for peg in secret]
    match fact:
        case ["Place", place, verb, "be", colour]:
            assert (pegs[int(place) - 1] == colour) == (verb == "must")
        case ["The", "code", "has", "no", colour]:
            assert colour not in pegs
        case ["The", "code", "must", "have", colour, *times]:
            assert pegs.count(colour) >= (int(times[2]) if times else 1)
        case _:
            assert fact[0] == "About"


def test_the_command_prints_the_same_review():
    (printed,) = json_lines("review", "sorting", "--secret", "10432", *EXAMPLE)
    review = fewest.review("sorting", "10432", EXAMPLE)
    assert (printed["par"], printed["remaining"]) == (review.par, 0)
    assert {"move", "answer", "left", "guaranteed", "loss", "luck", "best"} <= set(
        printed["moves"][0]
    )
    assert [move["loss"] for move in printed["moves"]] == [move.loss for move in review.moves]
    text = run("review", "sorting", "--secret", "10432", *EXAMPLE).stdout
    assert "8 questions = 6.93 par + 0.62 lost + 0.45 by bad luck" in text


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["mastermind", "1122"], "Give --secret"),
        (["mastermind", "--secret", "12"], "The secret: A code has 4 pegs"),
        (["mastermind", "--secret", "1234", "1234", "1122"], "Move 2: The game was already over"),
        (["casino", "--table", "none", "--db", "none.db"], "no Fewest database"),
    ],
)
def test_bad_input_exits_with_2(arguments, why):
    done = run("review", *arguments, "--json")
    assert (done.returncode, why in json.loads(done.stdout)["error"]) == (2, True)
