"""Which matches are rated, by how much, and who is on the leaderboard."""

from statistics import fmean

from openskill.models import PlackettLuce
from sqlalchemy import delete, insert

from fewest.service.rewards import LEADERS_SHOWN
from fewest.store import moderation, players, schema
from tests.support.client import Person
from tests.support.postgres import on_both
from tests.support.rewards import duel, race, read, transaction

pytestmark = on_both
MODEL = PlackettLuce()


def by_openskill(people, *matches):
    """Each person's rating after these matches: the mean of openskill's duels with each rival."""
    now = {person: MODEL.rating() for person in people}
    for places in matches:
        before = dict(now)
        for one in places:
            duels = [
                MODEL.rate([[before[one]], [before[rival]]], [places[one], places[rival]])[0][0]
                for rival in places
                if rival is not one
            ]
            now[one] = MODEL.rating(fmean(d.mu for d in duels), fmean(d.sigma for d in duels))
    return [round(1000 + 40 * now[person].ordinal()) for person in people]


def ratings(people, game="mastermind"):
    lines = [read(person, f"leaderboard/{game}")["own"] for person in people]
    return [line and line["rating"] for line in lines]


def test_wins_draws_and_races_are_rated_as_openskill_rates_them(http, ana, ben):
    people = _, _, cleo = ana, ben, Person(http)
    ana.do(duel(ana, ben), "rematch")
    duel(cleo, ana, 2, 2)
    duel(ben, cleo, 3, 1)
    table = race(hider := Person(http), ana, ben, cleo)
    ana.play(table, "6666", "1234")
    ben.play(table, "1234")
    cleo.play(table, "5555", "1234")
    places = {ana: 1, ben: 2}, {cleo: 1, ana: 1}, {ben: 2, cleo: 1}, {ana: 2, ben: 1, cleo: 2}
    assert ratings(people) == by_openskill(people, *places)
    assert ratings([hider]) == ratings([ana], "sorting") == [None]
    [own] = read(ana, "me/rewards")["ratings"]
    assert (own["game"], own["matches"]) == ("mastermind", 3)


def test_whoever_resigns_loses_even_when_ahead(ana, ben):
    table = ben.join(ana.open("sorting", "me", "open", games=2))
    table = ben.play(ana.play(table, "01234"), "01234")
    for _ in range(2):
        assert ben.do(table, "resign")["scores"] == [0, 10]
    assert ratings([ana, ben], "sorting") == by_openskill([ana, ben], {ana: 1, ben: 2})


def test_a_racing_host_who_removes_the_leader_comes_last(http, ana, ben):
    table = ben.open("mastermind", "open", "me", "open", "open")
    leader, cleo = Person(http), Person(http)
    for person in (ana, leader, cleo):
        table = person.join(table)
    table = ana.play(table, "1234")
    leader.play(table, "1234")
    ben.play(table, "6666", "1234")
    ben.do(table, "remove", seat=2)
    table = cleo.play(table, "6666", "5555", "1234")
    assert (table["winners"], table["finished"][0]["winners"]) == ([3], [3])
    assert [seat["removed_rival"] for seat in table["seats"]] == [False, True, False, False]
    people = leader, cleo, ben
    assert ratings(people) == by_openskill(people, {leader: 1, cleo: 2, ben: 3})


def test_a_host_who_removes_their_only_rival_takes_the_loss(ana, ben):
    table = ben.join(ana.open("sorting", "me", "open", games=2))
    table = ben.play(ana.play(table, "01234"), "01234")
    assert ana.do(table, "remove", seat=1)["winners"] == []
    assert ratings([ana, ben], "sorting") == by_openskill([ana, ben], {ben: 1, ana: 2})


def test_a_host_who_has_resigned_cannot_escape_the_loss_by_removing_the_rest(http, ana, ben):
    table, hider = ana.open("mastermind", "open", "me", "open"), Person(http)
    hider.join(table)
    hider.play(ben.join(table), "1234")
    ana.do(table, "resign")
    assert ana.do(table, "remove", seat=2)["status"] == "over"
    assert ratings([ana, ben]) == by_openskill([ana, ben], {ben: 1, ana: 2})


def test_being_removed_costs_no_rating(http, ana, ben):
    table, hider = ana.open("mastermind", "open", "me", "open", "open", "open"), Person(http)
    others = Person(http), Person(http)
    for person in (hider, ben, *others):
        table = person.join(table)
    table = hider.play(table, "1234")
    ana.do(table, "remove", seat=2)
    for racer in (ana, *others):
        racer.play(table, "1234")
    assert ratings([ana, ben]) == [927, None]


def test_a_host_who_does_not_compete_can_leave_a_racer_out_of_the_result(http, ana, ben):
    cheat, cleo = Person(http), Person(http)
    table = race(ana, cheat, ben, cleo)
    cheat.play(table, "1234")
    ana.do(table, "remove", seat=1)
    ben.play(table, "6666", "1234")
    assert cleo.play(table, "6666", "5555", "1234")["winners"] == [2]
    assert ratings([cheat, ben, cleo]) == [None, *by_openskill([ben, cleo], {ben: 1, cleo: 2})]


def test_matches_with_help_or_without_an_even_contest_are_not_rated(http, ana, ben):
    duel(ana, ben, hints=True)
    ben.play(ana.play(ben.join(ana.open("mastermind", "me", "open")), "1234"), "1234")
    ana.play(ana.open("mastermind", "me", "me", games=2), *["1234"] * 4)
    ana.do(ana.open("mastermind", "me", "easy", games=2), "resign")
    ana.do(ben.join(ana.open("mastermind", "me", "open", games=2)), "remove", seat=1)
    ana.do(ben.join(ana.open("casino", "me", "open", games=2, guided=True)), "resign")

    for_her_own_code = ana.play(ben.join(ana.open("mastermind", "me", "me", "open")), "1234")
    ben.play(for_her_own_code, "6666", "1234")
    assert ana.play(ana.get(for_her_own_code), "1234")["winners"] == [1]

    abandoned = race(Person(http), ana, ben)
    ana.do(abandoned, "resign")
    assert ben.do(abandoned, "resign")["status"] == "over"
    assert read(ana, "me/rewards")["ratings"] == read(ben, "me/rewards")["ratings"] == []


def test_a_player_who_leaves_for_good_in_mid_race_is_beaten_but_not_listed(http, ana, ben):
    cleo = Person(http, "Cleo")
    table = race(ana, ben, cleo)
    http.delete("/api/me", headers=cleo.headers)
    ben.play(table, "1234")
    board = http.get("/api/leaderboard/mastermind").json()
    [rating, _] = by_openskill([ben, cleo], {ben: 1, cleo: 2})
    line = {"rank": 1, "rating": rating, "matches": 1, "id": ben.id, "name": "Ben"}
    assert board == {"game": "mastermind", "players": 1, "lines": [line], "own": None}


def test_the_board_shares_ranks_skips_the_banned_and_tokenless_and_finds_the_caller(
    database, ana, ben
):
    with transaction(database) as connection:
        room, *crowd = (players.add(connection, "Sam")[0].id for _ in range(LEADERS_SHOWN + 6))
        connection.execute(delete(schema.tokens).filter_by(owner_id=room))
        moderation.ban(connection, ben.id, with_address=False)
        shown = {room: 3000, ben.id: 3000, ana.id: 900}
        shown |= {who: 2000 - place // 2 for place, who in enumerate(crowd)}
        alike = {"game": "perry", "mu": 25, "sigma": 1, "matches": 1}
        rows = [alike | {"player_id": who, "shown": rating} for who, rating in shown.items()]
        connection.execute(insert(schema.ratings), rows)
    board = read(ana, "leaderboard/Perry")
    assert {line["id"] for line in board["lines"]} == set(crowd[:LEADERS_SHOWN])
    assert [line["rank"] for line in board["lines"][:5]] == [1, 1, 3, 3, 5]
    assert board["own"]["rank"] == board["players"] == len(crowd) + 1
    assert read(ben, "leaderboard/perry")["own"] is None
    page = ana.http.get("/leaderboard?game=perry", headers=ana.headers).text
    assert "<bdi>Ana</bdi>" in page.partition("<tfoot>")[2]
