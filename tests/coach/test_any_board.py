"""A guessing game with no coach of its own gets one, which is checked against brute force."""

import pickle
from dataclasses import dataclass, replace
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from random import Random

import pytest

import fewest
from fewest import api, games
from fewest.coach.advice import Contradiction, OutOfTime, Position, Suspect, Untrue
from fewest.coach.any_board.fitting import possible_answers
from fewest.coach.any_board.scope import obstacle_on
from fewest.coach.board_helper import help_at_a_board
from fewest.core.board import Turn
from fewest.games.manifest import Manifest
from fewest.play import hints
from fewest.play.players import Player
from fewest.play.table import open_table
from tests.coach.any_board_claims import CHECKS, NEVER, Secrets, check, guarantee, least_total
from tests.coach.claims import NOISE, Moment
from tests.support.remainders.manifest import MANIFESTS, REMAINDERS, RemainderBoard

EXAMPLE, TOY, SECONDS = "higher-lower", "remainders", 600


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples" / EXAMPLE)
    monkeypatch.setattr("fewest.coach.any_board.study._EXACT_SECONDS", SECONDS)
    added = [*import_module("higher_lower.manifest").MANIFESTS, *MANIFESTS]
    monkeypatch.setattr(games, "manifests", lambda: {one.id: one for one in added})


@pytest.fixture
def no_time(monkeypatch):
    def run_out(*_):
        raise OutOfTime

    monkeypatch.setattr("fewest.coach.plain.solver.PlainSolver.total", run_out)
    monkeypatch.setattr("fewest.coach.plain.solver.PlainSolver.tree", run_out)


def seeded_game(name, options, seed):
    """A game of moves that could win, best moves and moves of any kind."""
    rules, random = games.game(name), Random(seed)
    board = rules.board(settled := rules.settle(options))
    known, secret = Secrets(board), board.random_secret(random)
    while not board.is_over(known.turns):
        moves = list(board.moves())
        move = random.choice(random.choice([known.left, moves, [min(moves, key=known.cost_with)]]))
        known = known.after(Turn(move, board.answer(secret, move)))
    return Position(name, settled, known.turns)


def check_game(end):
    coach = api.guessing_coach(end.game)
    board = coach.rules.board(end.options)
    start, *later = accumulate(end.turns, Secrets.after, initial=Secrets(board))
    ending = "won" if board.is_solved(end.turns) else "lost"
    whole = Moment(start, later=tuple(later), ending=ending)
    review, views = coach.review_position(end, SECONDS), coach.views_along(end)
    assert review.exact and review.par == pytest.approx(start.cost)
    said = check(review.verdict, whole)
    for number, (known, played) in enumerate(whole.line):
        move, view = review.moves[number], views[number]
        moment = replace(whole, known=known, move=played, later=whole.later[number:])
        assert move.loss == pytest.approx(moment.loss, abs=NOISE)
        assert list(move.best) == [one for one in board.moves() if known.loss(one) < NOISE]
        assert move.guaranteed == later[number].guarantee
        said |= check(move.remark, replace(moment, advice=move.advice))

        *steps, advised, note = coach.hint_steps(view, 3, SECONDS)
        helped = help_at_a_board(coach, end.before(number), SECONDS)
        assert helped.advice.move == advised
        assert known.fits(advised) if moment.is_last_row else known.loss(advised) < NOISE
        warning = coach.warning(view, played)
        assert not (warning and known.fits(played))
        assert warning or known.fits(played) or played.startswith("%")
        for text in filter(None, (*steps, note, helped.outlook, warning)):
            said |= check(text, replace(moment, advice=advised))
    return said


@pytest.mark.slow
def test_every_figure_and_sentence_is_true():
    boards = [
        (EXAMPLE, {"highest": 12}),
        (EXAMPLE, {"highest": 9, "guesses": 2}),
        (TOY, {"numbers": 8}),
        (TOY, {"numbers": 8, "guesses": 2}),
        (TOY, {"numbers": 4, "guesses": 3}),
    ]
    played = (seeded_game(*board, seed) for board in boards for seed in range(12))
    assert set(CHECKS) - set().union(*map(check_game, played)) == set()


@pytest.mark.parametrize("highest", [2, 7, 8, 30, 50])
def test_the_optimum_is_that_of_binary_search_and_its_file_is_accepted(highest, tmp_path):
    depths = [place.bit_length() for place in range(1, highest + 1)]
    best = fewest.solve(EXAMPLE, highest=highest, guesses=1, out=tmp_path / "best.json")
    assert (best.optimal, best.total, best.worst) == (True, sum(depths), max(depths))
    assert best.histogram == tuple(depths.count(depth + 1) for depth in range(max(depths)))
    assert vars(fewest.verify(tmp_path / "best.json")) == {
        "secrets": highest,
        "total": sum(depths),
        "worst": max(depths),
    }


@pytest.mark.parametrize("numbers", range(2, 10))
def test_both_goals_and_every_limit_agree_with_brute_force(numbers, tmp_path):
    options = {"numbers": numbers, "lowest": 0}
    board = RemainderBoard(0, numbers, 8)
    secrets = tuple(board.secrets())
    fewest_moves = guarantee(board, secrets)
    safest = fewest.solve(TOY, "optimal-worst", out=tmp_path / "safest.json", **options)
    assert (safest.worst, safest.total) == (fewest_moves, least_total(board, secrets, fewest_moves))
    assert fewest.verify(tmp_path / "safest.json").total == safest.total
    safe = [move for move in board.moves() if Secrets(board).guarantee_with(move) == fewest_moves]
    assert list(fewest.hint(TOY, goal="worst", **options).best) == safe
    for most in range(1, 5):
        if (total := least_total(board, secrets, most)) < NEVER:
            assert fewest.solve(TOY, max_guesses=most, **options).total == total
        else:
            with pytest.raises(Untrue, match="No strategy finds every secret within"):
                fewest.solve(TOY, max_guesses=most, **options)


@pytest.mark.parametrize(("name", "options"), [(EXAMPLE, {"highest": 12}), (TOY, {"numbers": 8})])
@pytest.mark.parametrize("seconds", [0, SECONDS])
def test_an_estimate_is_marked_and_the_truth_is_within_its_margin(name, options, seconds, no_time):
    coach = api.guessing_coach(name)
    for end in (seeded_game(name, options, seed) for seed in range(4)):
        for made in range(len(end.turns)):
            study = coach.study(end.before(made))
            known, advice = Secrets(study.board, end.turns[:made]), study.advice(seconds)
            assert not advice.exact and advice.guaranteed >= known.guarantee
            assert -NOISE < advice.expected - known.cost < advice.margin + NOISE
            assert known.loss(advice.move) < advice.margin + NOISE
            for move in study.board.moves():
                cost = study.cost_with(move, seconds)
                assert not cost.exact and cost.guaranteed >= known.guarantee_with(move)
                assert -NOISE < cost.mean - known.cost_with(move) < cost.margin + NOISE


def test_a_search_that_runs_out_of_time_gives_a_whole_strategy_and_a_bound(no_time, tmp_path):
    found = fewest.solve(TOY, numbers=8, seconds=1, out=tmp_path / "found.json")
    board = RemainderBoard(1, 8, 8)
    assert not found.optimal and "before a proof" in found.note
    assert found.lower_bound <= least_total(board, tuple(board.secrets())) <= found.total
    assert fewest.verify(tmp_path / "found.json").total == found.total
    with pytest.raises(fewest.Refusal, match="nor was one ruled out"):
        fewest.solve(TOY, max_guesses=2, seconds=1)


@pytest.mark.parametrize(
    ("turns", "complaint", "suspects"),
    [
        ("15=higher 20=lower 10=lower", "Turns 1 and 3 contradict", {1: ["lower"], 3: ["higher"]}),
        ("15=higher 16=lower", "Turns 1 and 2", {1: ["lower"], 2: ["higher", "right"]}),
        ("30=higher", "no secret answers 30 with “higher”", {1: ["lower", "right"]}),
        ("1=lower 30=higher", "turn 1 is impossible by itself", {}),
        ("20=higher 21=higher 5=lower 6=lower", "two or more corrections", {}),
    ],
)
def test_a_contradiction_names_the_answers_that_could_be_mistaken(turns, complaint, suspects):
    with pytest.raises(Contradiction, match=complaint) as raised:
        fewest.hint(EXAMPLE, turns.split())
    assert raised.value.suspects == tuple(Suspect(n, tuple(own)) for n, own in suspects.items())


def test_a_game_that_is_over_has_no_advice():
    assert fewest.hint(EXAMPLE, ["3=right"]).move is None
    lost = fewest.hint(EXAMPLE, ["3=lower"], guesses=1)
    assert (lost.move, lost.left, lost.expected) == (None, 2, 1.5)
    with pytest.raises(fewest.Illegal, match="ended at turn 1"):
        fewest.hint(EXAMPLE, ["3=right", "4=lower"])


def test_the_picture_and_the_answers_on_offer():
    position = api.read_position(TOY, {"numbers": 6}, ["2=no", "3=no"])
    study = api.guessing_coach(TOY).study(position)
    assert study.picture() == {"count": 6, "ends": ("1", "6"), "runs": [(0, 1), (3, 3)]}
    assert possible_answers(study.board, "%2") == ["leaves 0", "leaves 1"]
    assert possible_answers(study.board, "4") == ["no", "yes"]


def test_the_coach_pickles_even_if_the_rules_do_not():
    coach = api.guessing_coach(TOY)
    review = pickle.loads(pickle.dumps(coach.review_position))
    assert review(api.play_moves(TOY, {}, "5", ["%4", "5"]), SECONDS).solved


def test_a_board_that_is_too_large_is_refused_and_offered_nothing():
    options = {"numbers": 10**8}
    for ask in (fewest.hint, fewest.solve, lambda game, **own: fewest.review(game, "1", **own)):
        with pytest.raises(fewest.Unreadable, match=r"100,000,000 secrets.* at most 1,000\."):
            ask(TOY, **options)
    for given, is_offered in ((options, False), ({}, True)):
        table = open_table("t", Player("ana", "Ana"), TOY, given, ("me", "easy"), 1)
        assert hints.are_allowed(table) == is_offered


@pytest.mark.parametrize(
    ("method", "rule", "reason"),
    [
        ("is_counted", lambda _, move: "%" in move, "not all of its moves are counted"),
        ("ends", lambda _, turn: "%" not in turn.move, "can end the game"),
        ("check_move", lambda *_: None, "can forbid a move"),
        ("solves", lambda _, turn: turn.answer != "no", "can find several secrets"),
        ("moves", lambda _: iter(["1", "%2"]), "no guess for every secret"),
        ("moves", lambda _: map(str, range(10**9)), "more than the 2,000 moves"),
        ("answer", lambda _, own, move: "yes" if own == move else own, "than the 250 answers"),
    ],
)
def test_a_board_outside_the_assumptions_is_refused(method, rule, reason):
    assert obstacle_on(RemainderBoard(1, 300, 8)) is None
    assert reason in obstacle_on(type("Odd", (RemainderBoard,), {method: rule})(1, 300, 8))


def test_a_flaw_that_the_first_look_misses_is_refused_rather_than_miscounted():
    @dataclass(frozen=True)
    class Lenient(RemainderBoard):
        def answer(self, secret, move):
            return "yes" if (secret, move) == ("3", "2") else super().answer(secret, move)

    rules = replace(REMAINDERS, board=lambda _: Lenient(1, 150, 8))
    coach = replace(MANIFESTS[0], rules=rules).coach
    assert obstacle_on(rules.board({})) is None
    with pytest.raises(fewest.Unreadable, match="can find several secrets"):
        coach.hint(Position(TOY, rules.settle({})), "expected", SECONDS)


def test_there_is_no_compiled_engine_and_no_other_strategy():
    with pytest.raises(fewest.Unreadable, match="no compiled engine"):
        fewest.hint(EXAMPLE, engine="compiled")
    with pytest.raises(fewest.Unreadable, match="choose optimal or optimal-worst"):
        fewest.solve(EXAMPLE, "knuth")


def test_an_empty_list_of_coaches_opts_out(tmp_path, monkeypatch):
    (tmp_path / "uncoached").mkdir()
    (tmp_path / "uncoached" / "coach.py").write_text("COACHES = []")
    monkeypatch.syspath_prepend(tmp_path)
    manifest = Manifest(REMAINDERS, "uncoached", MANIFESTS[0].colours)
    assert manifest.coach is None and "has no coach" in manifest.why_uncoached({})


def test_every_move_of_any_board_has_its_loss():
    advice = fewest.hint(EXAMPLE, ["7=lower"], all=True, highest=10)
    # Of the six numbers left, 3 and 4 each find them in 14 guesses, and 2 and 5 in 15.
    totals = {move: 14 + round(6 * loss) for move, loss in advice.losses.items()}
    assert [totals[str(number)] for number in range(1, 11)] == [17, 15, 14, 14, 15, 17, *[20] * 4]
    assert advice.best_count == 2
