import asyncio
import json
from collections import defaultdict
from itertools import combinations

import pytest

import fewest
from tests.arena.outsiders import UNHURRIED, function, program, survivors
from tests.support.nim.manifest import Nim

SPY = """
    def move(view, random):
        with open(__file__ + ".seen", "a") as file:
            print(json.dumps(view), file=file)
        import fewest
        if view["game"] == "casino":
            return fewest.bot("casino", "easy")(view, random)
        return (["AB", "AC", "BC", "012"])[len(view["history"])]
"""


def seen_by(folder, name):
    return list(map(json.loads, (folder / f"{name}.py.seen").read_text().splitlines()))


def play(game, bots, **more):
    return fewest.tournament(game, bots, **{"seed": 1, "timeout": UNHURRIED} | more)


@pytest.mark.slow
def test_over_all_secrets_a_score_is_the_rivals_known_total():
    event = play("mastermind", ["consistent", "knuth", "most-parts"], sample=1296)
    totals = {"consistent": 7471, "knuth": 5801, "most-parts": 5668}
    assert len(event.matches) == 3
    for match in event.matches:
        assert match.scores[::-1] == tuple(totals[name] for name in match.bots)
    assert [(p.name, p.points) for p in event.standings] == [
        ("most-parts", 2),
        ("knuth", 1),
        ("consistent", 0),
    ]


def test_every_bot_seeks_the_same_secrets_and_is_never_shown_one(tmp_path):
    spies = {name: function(tmp_path, SPY, name) for name in ("a", "b", "c")}
    play("sorting", spies, sample=3, columns=3)
    views = [seen_by(tmp_path, name) for name in spies]
    assert views[0] == views[1] == views[2]
    assert {view["secret"] for view in views[0]} == {None}
    assert len({str(view["history"]) for view in views[0] if len(view["history"]) == 3}) == 3


@pytest.mark.slow
def test_every_bot_holds_every_hand_of_every_deal(tmp_path):
    spies = {name: function(tmp_path, SPY, name) for name in ("a", "b", "c")}
    play("casino", spies, sample=1, players=3, deck="beginner", workers=1)
    first_hands = defaultdict(dict)
    for name in spies:
        for view in seen_by(tmp_path, name):
            first_hands[name].setdefault(view["seat"], view["hand"])
    assert first_hands["a"] == first_hands["b"] == first_hands["c"]
    assert sorted(first_hands["a"]) == [0, 1, 2]


def test_the_workers_change_nothing_even_for_a_bot_that_remembers(tmp_path):
    counting = """
        for count, line in enumerate(sys.stdin):
            print([1 + count % 6, 1 + json.loads(line)["seed"] % 6])
    """
    bots = ["easy", "easy", program(tmp_path, counting)]
    settings = {"format": "swiss", "sample": 25, "pegs": 2}
    alone, crowded = (play("mastermind", bots, workers=n, **settings) for n in (1, 5))
    assert alone == crowded
    assert not any(match.forfeits for match in alone.matches)
    assert alone.matches != play("mastermind", bots, **settings, seed=2).matches


def test_a_drawn_knockout_match_is_played_off():
    (twins,) = play("sorting", ["merge-sort", "merge-sort"], format="knockout").matches
    assert (twins.play_offs, twins.scores[0]) == (3, twins.scores[1])

    def final(format, seed):
        return play("sorting", ["merge-sort", "insertion-sort"], format=format, sample=1, seed=seed)

    drawn = [seed for seed in range(40) if final("swiss", seed).standings[0].drawn]
    events = [final("knockout", seed) for seed in drawn]
    assert all(event.matches[0].play_offs for event in events)
    assert "insertion-sort" in {event.standings[0].name for event in events}


def test_the_others_play_on_when_one_of_a_table_forfeits(tmp_path):
    bots = {"broken": program(tmp_path, "sys.exit(1)"), "easy": "easy", "medium": "medium"}
    event = play("casino", bots, players=3, sample=2, deck="beginner")
    (match,) = event.matches
    assert [(forfeit.name, forfeit.view["game"]) for forfeit in match.forfeits] == [
        ("broken", "casino")
    ]
    assert match.scores[0] == 0 < min(match.scores[1:])
    assert (event.standings[-1].name, sum(p.points for p in event.standings)) == ("broken", 1.5)


def test_a_knockout_goes_on_when_both_bots_of_a_match_forfeit(tmp_path):
    broken = program(tmp_path, "sys.exit(1)")
    bots = {"a": "merge-sort", "b": broken, "c": broken, "d": "bubble-sort"}
    event = play("sorting", bots, format="knockout")
    assert event.standings[0].name == "a"
    assert {p.name: p.points for p in event.standings if p.forfeits} == {"b": 0, "c": 0}


@pytest.mark.slow
def test_everyone_meets_in_a_round_robin_at_tables_of_four():
    event = play("casino", ["easy"] * 5, players=4, sample=1, deck="beginner")
    met = {frozenset(two) for match in event.matches for two in combinations(match.bots, 2)}
    assert len(met) == 10


@pytest.mark.parametrize(
    ("game", "best", "options"),
    [("bulls-and-cows", "hard", {"digits": 3}), ("perry", "optimal", {"orientations": 2})],
)
@pytest.mark.slow
def test_best_play_beats_the_easy_level(game, best, options):
    assert play(game, ["easy", best], sample=20, **options).standings[0].name == best


class NimWithDice(Nim):
    """The house takes a turn whenever five stones are left."""

    def to_move(self, state):
        return (fewest.HOUSE,) if state[1] == 5 else super().to_move(state)

    def house_move(self, state, random):
        return random.choice("12")

    def play(self, state, seat, text):
        options, stones, turn = super().play(state, seat, text)
        return options, stones, state[2] if seat == fewest.HOUSE else turn


def test_the_house_can_move_in_mid_game_and_deals_each_seat_the_same(monkeypatch):
    monkeypatch.setattr("fewest.games.game", lambda name: NimWithDice())
    (match,) = play("nim", {"a": lambda view: "1", "b": lambda view: "1"}, sample=9).matches
    assert (match.scores, match.forfeits) == ((9, 9), ())


def test_it_runs_inside_a_notebooks_event_loop():
    async def cell():
        return play("sorting", ["easy", "optimal"], sample=30)

    assert asyncio.run(cell()).standings[0].name == "optimal"


def test_an_error_in_the_callers_code_still_ends_the_bots(tmp_path):
    def fail(stage, done, total):
        raise LookupError

    bot = program(tmp_path, "for line in sys.stdin: print('01234')\ntime.sleep(600)")
    with pytest.raises(LookupError):
        play("sorting", [bot, bot], progress=fail)
    assert survivors(tmp_path) == []


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        ("casino", {"players": 3}, "A table of 3 needs as many bots, not 2"),
        ("sorting", {"devious": True}, "leave devious off"),
        ("sorting", {"sample": 0}, "sample must be from 1"),
        ("sorting", {"workers": 0}, "workers must be"),
        ("sorting", {"timeout": float("nan")}, "timeout must be"),
        ("sorting", {"pegs": 4}, "no option 'pegs'"),
        ("sorting", {"format": "ladder"}, "format must be"),
        ("sorting", {"plot": "table.txt"}, "must end in"),
        ("sorting", {"plot": "nowhere/table.png"}, "no folder"),
    ],
)
def test_bad_terms_are_refused(game, settings, cause):
    with pytest.raises(fewest.Unreadable, match=cause):
        play(game, ["easy", "hard"], **settings)
