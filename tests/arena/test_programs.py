import asyncio
import sys

import pytest

import fewest
from fewest.arena.forfeits import BotFault
from fewest.arena.programs import BotCommand, ProgramBot, read_reply
from fewest.arena.stderr import StderrReader
from tests.arena.outsiders import UNHURRIED, function, program, survivors, written

pytestmark = pytest.mark.slow


def against_a_sort(bot, timeout=UNHURRIED, **more):
    bots = {"outsider": bot, "sound": "merge-sort"}
    return fewest.tournament("sorting", bots, sample=2, seed=1, timeout=timeout, **more)


def reason_for(bot, **more):
    event = against_a_sort(bot, **more)
    assert [(p.name, p.points, p.forfeits) for p in event.standings] == [
        ("sound", 1, 0),
        ("outsider", 0, 1),
    ]
    return event.matches[0].forfeits[0].reason


@pytest.mark.parametrize(
    ("line", "move"),
    [
        (b'{"move": "0123", "why": "a hunch"}', "0123"),
        (b'"0123"', "0123"),
        (b"0123", "0123"),
        (b"1120", "1120"),
        (b'{"move": 1122}', "1122"),
        (b"[1, 1, 2, 2]", "1 1 2 2"),
        (b"\xef\xbb\xbf red red cyan cyan \r", "red red cyan cyan"),
        (b"\xff", "\ufffd"),
        (b"9" * 9000, "9" * 9000),
        (b"[" * 60_000, "[" * 60_000),
    ],
    ids=lambda text: str(text[:20]),
)
def test_a_reply_is_read_leniently(line, move):
    assert read_reply(line) == move


@pytest.mark.parametrize("line", [b"null", b"true", b'{"guess": "1122"}', b"[[1], [2]]"])
def test_a_reply_must_hold_a_move(line):
    with pytest.raises(BotFault, match="holds no move"):
        read_reply(line)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("start_a_helper(); sys.exit('out of ideas')", "crashed with status 1: 'out of ideas'"),
        ("input()", "exited without a move."),
        ("while True: print('AB')", "flooded its output with 'AB'"),
        ("while True: print('x' * 999, end='')", "flooded its output with 'xxx"),
        ("while True: print('\\n' * 999)", "flooded its output"),
        ("while input(): os.write(1, b'hm\\nAB\\n')", "flooded its output with 'hm'"),
        ("while True: print('x' * 999, file=sys.stderr)", "flooded its standard error"),
        ("while input(): print('AF')", "played the illegal move 'AF': "),
        ("while input(): print('\\x1b[2J')", "played the illegal move '\\x1b[2J'"),
        ("while input(): print('AB')", "illegal move 'AB': The sheet is full"),
    ],
)
def test_a_broken_program_forfeits_and_leaves_nothing_behind(tmp_path, source, reason):
    assert reason in reason_for(program(tmp_path, source))
    assert survivors(tmp_path) == []


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (
            "def move(view): 1 / 0",
            "status 1: 'ZeroDivisionError: division by zero (bot.py, line 11)'",
        ),
        ("def other(view): pass", "has no attribute 'move'"),
        ("import no_such_library", "ModuleNotFoundError"),
        ("def move(view): pass", "holds no move"),
        ("def move(view): os._exit(3)", "crashed with status 3."),
        ("def move(view): return input()", "EOFError"),
        ("def move(view):\n while True: print('x' * 999)", "flooded its standard error"),
    ],
)
def test_a_broken_function_forfeits(tmp_path, source, reason):
    assert reason in reason_for(function(tmp_path, source))
    assert survivors(tmp_path) == []


def test_a_function_that_hangs_is_ended_with_all_that_it_started(tmp_path, monkeypatch):
    # Only the second move, which never ends, is up against the short limit.
    monkeypatch.setattr("fewest.arena.programs.START_SECONDS", UNHURRIED)
    source = """
        import signal
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        start_a_helper()
        start_a_helper(start_new_session=True)
        def move(view):
            while view["history"]:
                time.sleep(1)
            return "AB"
    """
    assert reason_for(function(tmp_path, source), timeout=0.1).startswith("timed out after 0.1 s")
    assert survivors(tmp_path) == []


@pytest.mark.parametrize(
    ("source", "seconds", "reason"),
    [("", 0.1, "timed out"), ("print('AB')", UNHURRIED, "does not read its input")],
)
def test_a_full_pipe_does_not_hold_up_the_referee(tmp_path, monkeypatch, source, seconds, reason):
    monkeypatch.setattr("fewest.arena.programs.START_SECONDS", 0.1)
    monkeypatch.setattr("fewest.arena.programs.LEAVING_SECONDS", 0.1)
    command = BotCommand((sys.executable, str(written(tmp_path, source + "\ntime.sleep(600)"))))

    async def ask():
        deaf = ProgramBot(command, seconds, StderrReader("deaf", None))
        try:
            await deaf.move({"more than a pipe holds": "x" * 2**22}, 0)
        finally:
            await deaf.dismiss()

    with pytest.raises(BotFault, match=reason):
        asyncio.run(ask())


def test_a_program_that_plays_blind_forfeits(tmp_path):
    # A move that comes before its view is a flood, so on a slow machine that is the reason.
    reason = reason_for(program(tmp_path, "while True: print('01234'); time.sleep(0.2)"))
    assert reason.startswith(("does not read its input", "flooded its output"))


def test_a_file_that_is_no_program_forfeits(tmp_path):
    (path := tmp_path / "bot.exe").write_bytes(b"\0\1\2")
    path.chmod(0o755)
    assert reason_for(path).startswith("could not be started: ")


def test_a_function_may_print_and_a_program_may_leave_blank_lines(tmp_path):
    chatty = function(tmp_path, "def move(view): print('hm'); return [0, 1, 2, 3, 4]", "chatty")
    spaced = program(tmp_path, "for line in sys.stdin: print('\\n01234\\n')", "spaced")
    heard = []
    bots = {"chatty": chatty, "spaced": spaced}
    event = fewest.tournament(
        "sorting", bots, sample=2, timeout=UNHURRIED, overhear=lambda *note: heard.append(note)
    )
    assert event.matches[0].forfeits == ()
    assert heard == [("chatty", "hm")] * 2
    assert survivors(tmp_path) == []
