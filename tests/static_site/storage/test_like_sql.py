"""The same requests give the same results in the browser's storage as in the server's."""

from dataclasses import asdict, replace
from datetime import date
from math import inf
from random import Random

import pytest

from fewest import games
from fewest.core.refusals import Refusal
from fewest.games.course import course
from fewest.learn.puzzles import Puzzle
from fewest.play import grading, hints, leaving, requests
from fewest.play.goodies import GOODIES
from fewest.static_site.worker.storage import PLAYER, BrowserStorage
from fewest.store import schema
from fewest.store.database import open_database
from fewest.store.storage import SqlStorage
from tests.static_site.storage.tabs import START, in_a_loop, new, next_move, open_tab, play
from tests.support.key_value import MemoryStore


@pytest.fixture
def storages(database):
    engine = open_database(database)
    with engine.begin() as connection:
        connection.execute(schema.players.insert(), {**asdict(PLAYER), "created": START})
    sql = SqlStorage(engine)
    yield sql, BrowserStorage(MemoryStore())
    sql.close()


async def outcome(work):
    try:
        return await work
    except Refusal as refusal:
        return type(refusal), str(refusal)


async def alike(pair, request):
    """Makes the request of the server and of the browser, and returns their one result."""
    on_server, in_browser = [await outcome(request(one)) for one in pair]
    assert in_browser == on_server
    return in_browser


def some_step(table, random):
    now, luck = table.changed + 1, random.random()
    if luck < 0.02:
        return leaving.resign(table, PLAYER, now)
    if luck < 0.1 and table.can_undo:
        return requests.undo(table, PLAYER, table.version, now)
    if luck < 0.15:
        return hints.record(table, table.people[0], str(table.version), now)
    return next_move(table, random)


@pytest.mark.parametrize("seed", range(2))
@in_a_loop
async def test_tables_history_and_points(storages, seed):
    random = Random(seed)
    openings = [(game, ("easy", "me"), 1) for game in games.manifests()] + [
        ("mastermind", ("me", "me"), 2),
        ("sorting", ("me", "easy"), 4),
        ("mastermind", ("easy", "me", "me", "easy"), 2),
    ]
    for n, (game, seats, length) in enumerate(openings):
        table = new(f"t{n}", game, seats, length, START + 1000 * n, practice=random.random() < 0.5)
        await alike(storages, lambda one, table=table: one.add_table(table))
        for _ in range(random.choice([4, 40, 40])):
            if table.status != "over":
                pair = table, replace(some_step(table, random), revision=table.revision + 1)
                assert await alike(storages, lambda one, pair=pair: one.save_table(*pair))
                table = pair[1]
        assert not await alike(storages, lambda one, pair=pair: one.save_table(*pair))
        assert await alike(storages, lambda one, t=table: one.load_table(t.id)) == table
        assert await alike(storages, lambda one, p=pair: one.load_table(p[0].id, p[0])) == table
        await alike(storages, lambda one: one.purse_of(PLAYER.id))
    for asked in [(True, 50, inf), (False, 50, inf), (True, 2, inf), (True, 2, START + 5000)]:
        assert await alike(storages, lambda one, asked=asked: one.history(PLAYER, *asked))
    assert len(await alike(storages, lambda one: one.revisions(["t0", "t3", "none"]))) == 2
    assert await alike(storages, lambda one: one.revision("none")) is None
    assert await alike(storages, lambda one: one.load_table("none")) is None
    assert await alike(storages, lambda one: one.ungraded_tables(PLAYER))
    assert "begun" in (await alike(storages, lambda one: one.discard_table(table)))[1]
    assert (await storages[1].purse_of(PLAYER.id)).earned > 2


@in_a_loop
async def test_the_shop(storages):
    random, cheap = Random(3), [one.id for one in GOODIES.values() if one.price <= 6][:4]
    async with open_tab(storages[0]) as server, open_tab(storages[1]) as browser:
        tabs = server, browser
        for n in range(4):
            for storage in storages:
                await play(storage, new(f"t{n}", "sorting", length=4, columns=3))
            for _ in range(15):
                deed, name = random.choice(["buy", "wear", "take_off"]), random.choice(cheap)
                await alike(tabs, lambda t, d=deed, n=name: getattr(t.rewards, d)(PLAYER, n))
                await alike(tabs, lambda tab: tab.rewards.worn(PLAYER))
            rewards = await alike(tabs, lambda tab: tab.rewards.of_player(PLAYER))
        await alike(tabs, lambda tab: tab.rewards.leaderboard("mastermind", PLAYER))
    assert rewards.earned == 16
    assert rewards.balance < 8


@pytest.mark.slow
@in_a_loop
async def test_progress_and_reviews(storages, monkeypatch):
    monkeypatch.setattr("fewest.service.grading.GRADING_SECONDS", 60)  # for a busy machine
    random, today = Random(5), date(2031, 3, 6)
    for storage in storages:
        await play(storage, new("won", "sorting", length=2))
        await play(storage, new("shared", "sorting", ("me", "me"), at=START + 100))
        await play(storage, new("last", "mastermind", at=START + 200, pegs=3, colours=4))
        for lesson, step in [("pairs", 2), ("pairs", 1), ("pairs", 2), ("keys", 1)]:
            await storage.pass_step(PLAYER, lesson, step)
    async with open_tab(storages[0]) as server, open_tab(storages[1]) as browser:
        tabs = server, browser
        for day, moves in [
            (4, ["1111", "1111", None, "2222"]),
            (5, ["x", "1111", "*"]),
            (6, ["*"]),
        ]:
            drawn = course().kind("code").generate("easy", random)
            puzzle = Puzzle(f"2031-03-0{day}", "code", "easy", *drawn)
            for storage in storages:
                await storage.add_puzzle(puzzle)
                await storage.add_puzzle(replace(puzzle, answer="later"))
            for move in (puzzle.answer if move == "*" else move for move in moves):
                await alike(
                    tabs, lambda t, p=puzzle, m=move: t.learning.try_puzzle(p.id, PLAYER, m)
                )
        assert await alike(tabs, lambda tab: tab.learning.grade_some(PLAYER)) == 0
    progress = await alike(storages, lambda one: one.load_progress(PLAYER, today))
    assert (progress.streak, progress.left_out, len(progress.results)) == (2, 1, 2)
    assert await alike(storages, lambda one: one.ungraded_tables(PLAYER)) == []
    assert len(await alike(storages, lambda one: one.grades_at(["won", "last", "none"]))) == 2
    assert await alike(storages, lambda one: one.find_review(grading.GameKey("last", 1, 1)))
