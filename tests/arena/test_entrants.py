import json
import sys
import threading

import pytest

import fewest
from fewest.arena.entrants import named
from tests.arena.outsiders import EXAMPLE, UNHURRIED, program, written

pytestmark = pytest.mark.slow

SMALL = {"pegs": 3, "colours": 3}


def moves_of(bot, **more):
    graded = fewest.grade("mastermind", bot, seed=1, sample=8, timeout=UNHURRIED, **SMALL | more)
    assert graded.forfeits == ()
    return graded.by_secret


def test_every_bot_gets_a_name_of_its_own():
    assert list(named(["easy", "easy", "easy (2)=hard", "A b=knuth", "A b=pairs", "easy"])) == [
        "easy",
        "easy (3)",
        "easy (2)",
        "A b",
        "A b (2)",
        "easy (4)",
    ]


def test_an_equals_sign_in_a_command_or_a_path_is_no_name(tmp_path):
    (folder := tmp_path / "rate=0.1").mkdir()
    bots = [f"{sys.executable} bot.py depth=3", "run --depth=3", f"{written(folder, '')}:move"]
    assert list(named(bots).values()) == bots
    assert named([f"deep={bots[0]}"]) == {"deep": bots[0]}


def test_a_long_command_is_named_without_its_folders():
    assert list(named([f"/{'long/' * 9}python /{'long/' * 9}bot.py -v"])) == ["python bot.py -v"]


def test_one_way_to_play_gives_one_result_however_it_is_named(tmp_path, monkeypatch):
    fewest.solve("mastermind", "consistent", out=tmp_path / "plan.json", **SMALL)
    example = EXAMPLE.removesuffix(":guess")
    (folder := tmp_path / "my bots").mkdir()
    source = f"""
        import runpy
        guess = runpy.run_path({example!r})["guess"]
        if __name__ == "__main__":
            for line in sys.stdin:
                print(json.dumps({{"move": guess(json.loads(line))}}))
    """
    command = program(folder, source, "first")
    (folder / "random.py").write_text("import random, first\nrandom.seed\nmove = first.guess")
    monkeypatch.chdir(folder)
    ways = [EXAMPLE, command, folder / "first.py", "first:guess", tmp_path / "plan.json"]
    ways.append(f"{folder / 'random.py'}:move")
    assert list(map(moves_of, ways)) == [moves_of("Consistent")] * len(ways)


def test_a_closure_and_a_lambda_play_as_the_level_that_they_wrap():
    easy = fewest.bot("mastermind", "easy")
    assert moves_of(lambda view, random: easy(view, random)) == moves_of("easy")


def test_the_global_generators_are_seeded(tmp_path):
    source = """
        import random, numpy
        def move(view, depth=3):
            assert depth == 3 and "seed" not in view
            return numpy.append(numpy.random.randint(1, 4, 2), random.randint(1, 3))
    """
    bot = f"{written(tmp_path, source)}:move"
    assert moves_of(bot, rows=30) == moves_of(bot, rows=30)


def test_a_strategy_file_may_spell_its_moves_and_answers_freely(tmp_path):
    last = {"move": "2 2"}
    branches = {"0 2": {"move": "cyan red"}, "1 0": {"move": "1,1", "next": {"0 0": last}}}
    board = {"pegs": 2, "colours": 2}
    plan = {"format": 1, "game": "mastermind", "options": board}
    (path := tmp_path / "plan.json").write_text(
        json.dumps(plan | {"tree": {"move": "red cyan", "next": branches}})
    )
    assert moves_of(path, **board) == {"11": 2, "12": 1, "21": 2, "22": 3}
    with pytest.raises(fewest.Unreadable, match="for another board"):
        moves_of(path)


@pytest.mark.parametrize(
    ("game", "bot", "cause"),
    [
        ("mastermind", "knut", "'knut' is not easy, medium or hard, nor a .*choose optimal"),
        ("casino", "optimal", "no secret to find"),
        ("perry", "no-retries", "no strategy file"),
        ("sorting", "nowhere.py:move", "no file 'nowhere.py'"),
        ("sorting", "no_such_module:move", "no module"),
        ("sorting", "nowhere.json", "Cannot read nowhere.json"),
        ("sorting", "./nowhere --fast", "'./nowhere' was not found"),
        ("sorting", "python 'bot.py", "No closing quotation"),
        ("sorting", "", "names no bot"),
        ("sorting", "mine=", "names no bot"),
        ("sorting", "\x1b[2J=easy", "control characters"),
        ("sorting", 7, "a text or a function"),
        ("sorting", threading.Lock().acquire, "cannot be sent"),
    ],
)
def test_a_bot_that_cannot_be_entered_is_refused_before_any_game(game, bot, cause):
    with pytest.raises(fewest.Unreadable, match=cause):
        fewest.tournament(game, ["easy", bot])
