"""Whatever a host and a class do during tournaments, in whatever order, the results stay right.

Requests go straight to the store, which is fast enough for thousands of steps. Set
FEWEST_TOURNAMENTS to a number of rooms for a longer search with fresh random choices.
"""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test
from sqlalchemy import update

from fewest.core.refusals import Refusal
from fewest.rooms import hosting, joining, moderation, results, rulings, teams, tournaments
from fewest.service.rooms.event_view import view_event
from fewest.service.rooms.room_view import RoomViews
from fewest.store import players, rooms
from fewest.store.database import open_database
from fewest.store.schema import room_tables

LONG_SEARCH = int(os.environ.get("FEWEST_TOURNAMENTS", "0"))
FIGURES = ("place", "name", "team", "points", "won", "drawn", "lost", "byes", "status")
TIE_BREAKS = ("buchholz", "berger", "margin")

picks = st.integers(0, 11)
scores = st.tuples(*[st.integers(0, 2)] * 4)
plans = st.fixed_dictionaries(
    {
        "format": st.sampled_from(["knockout", "swiss", "round-robin"]),
        "size": st.sampled_from([2, 2, 2, 3, 4]),
        "by_teams": st.sampled_from([False, False, True]),
    }
)


def picked(items, pick):
    return items[pick % len(items)]


def record_of(event):
    """What people would remember of a tournament."""
    sides = [[[(s.id, s.score, s.points) for s in p.sides] for p in r] for r in event.rounds]
    return {"over": event.over, "standings": event.standings, "teams": event.teams, "sides": sides}


def losers_of(played):
    finished = (pairing for pairing in played if pairing.status == "over")
    return {side.id for pairing in finished for side in pairing.sides if not side.through}


def entrants_of(played):
    return [side.id for pairing in played for side in pairing.sides]


def check_rounds(event):
    for played in event.rounds:
        assert max(Counter(entrants_of(played)).values()) == 1
    if event.format == "knockout":
        for played, following in zip(event.rounds, event.rounds[1:], strict=False):
            assert set(entrants_of(following)) <= set(entrants_of(played)) - losers_of(played)
    assert not (event.over and event.paused)
    if event.over:
        assert not any(one.status in ("waiting", "playing") for one in event.rounds[-1])


def check_places(event):
    counted = event.rounds[: event.rounds_counted]
    placed = [row for row in event.standings if row.place]
    assert [row.place for row in placed] == sorted(row.place for row in placed)
    assert all(
        bool(r.place) == (r.status != "disqualified" and bool(counted)) for r in event.standings
    )
    earned = Counter()
    for side in (side for played in event.rounds for one in played for side in one.sides):
        earned[side.id] += side.points or 0
    assert [row.points for row in event.standings] == pytest.approx(
        [earned[row.id] for row in event.standings], abs=1e-5
    )
    if event.over and counted:
        assert any(s.points for one in counted[-1] if one.table for s in one.sides) or (
            len(counted) < len(event.rounds)
        )
    if event.format != "knockout":
        assert [row.points for row in placed] == sorted((r.points for r in placed), reverse=True)
        return
    # Nobody is placed above someone who played in a later round, or who knocked them out.
    reached = Counter(entrant for played in counted for entrant in entrants_of(played))
    place = {row.id: row.place for row in placed}
    assert [reached[who] for who in place] == sorted(map(reached.get, place), reverse=True)
    for pairing in (one for played in counted for one in played if one.status == "over"):
        sides = [side for side in pairing.sides if side.id in place]
        for winner in (side for side in sides if side.through):
            assert all(place[winner.id] < place[side.id] for side in sides if side != winner)


def check_exports(room, event):
    sheets = {
        sheet.title: [dict(zip(sheet.columns, row, strict=True)) for row in sheet.rows]
        for sheet in results.sheets_of(room, room.event)
    }
    for row, shown in zip(sheets["standings"], event.standings, strict=True):
        expected = {name: getattr(shown, name) for name in (*FIGURES, *TIE_BREAKS)}
        expected |= {"members": ", ".join(shown.members)} if event.by_teams else {}
        assert row == pytest.approx(expected, abs=1e-3)
    for row, shown in zip(sheets["teams"], event.teams, strict=True):
        assert row == pytest.approx(asdict(shown), abs=1e-3)
    sides = [
        (number, one, side)
        for number, played in enumerate(event.rounds, 1)
        for one in played
        for side in one.sides
    ]
    for row, (number, pairing, side) in zip(sheets["matches"], sides, strict=True):
        assert (row["round"], row["name"]) == (number, side.name)
        assert row["points"] == pytest.approx(side.points, abs=1e-3)
        assert row["score"] == (side.score if pairing.status == "over" else None)
        assert (row.get("through") in ("won", "better seed")) == side.through
        assert (row.get("through") == "better seed") == (side.through and pairing.by_seed)
    crews = [(row["team"], row["name"]) for row in sheets.get("members", ())]
    assert crews == [(row.name, name) for row in event.standings for name in row.members]
    assert all(row.members for row in event.standings) == event.by_teams


class Tournaments(RuleBasedStateMachine):
    def __init__(self, engine, reached):
        super().__init__()
        self.connection, self.reached, self.event = engine.connect(), reached, None

    def teardown(self):
        self.connection.close()

    def do(self, request, may_change_results=False):
        """Makes a request, which may be refused, and checks the room afterwards."""
        with suppress(Refusal):
            self.room, _ = rooms.change(self.connection, self.room.id, request)
        self.check(may_change_results)

    def check(self, may_change_results=False):
        self.room = rooms.load(self.connection, self.room.id)
        if self.room.event is None:
            return
        views, before = RoomViews(self.room), self.event
        event = self.event = views.view(self.host).event
        for public in (views.view(None).event, views.view(None, on_screen=True).event):
            assert (public.over, public.standings) == (event.over, event.standings)
        check_rounds(event)
        check_places(event)
        check_exports(self.room, event)
        if before and before.number != event.number:
            earlier = rooms.room_at_event(self.connection, self.room, before.number)
            assert record_of(view_event(earlier, is_host=True)) == record_of(before)
            self.reached["an earlier event"] += 1
        elif before and before.over and not may_change_results:
            assert record_of(event) == record_of(before)
            self.reached[f"a finished {event.format}"] += 1
        if not before or (before.number, len(before.rounds)) != (event.number, len(event.rounds)):
            present = {row.id for row in event.standings if self.room.crew(row.id) and row.place}
            assert set(entrants_of(event.rounds[-1])) <= present
        self.reached["a pause"] += event.paused
        self.reached["a finished match of teams"] += event.over and event.by_teams

    def deed(self, deed, *members, may_change_results=False):
        ids = [member.id for member in members]
        self.do(lambda room: moderation.apply(room, deed, ids, ""), may_change_results)

    def member(self, pick, *statuses):
        """Someone with one of those statuses, if there is anyone."""
        members = list(self.room.members.values())
        return picked([one for one in members if one.status in statuses] or members, pick)

    def match(self, pick, is_latest=True):
        """A match's round, its place in the round, and the match as the host sees it."""
        number = len(self.event.rounds) if is_latest else 1 + pick % len(self.event.rounds)
        matches = [one for one in self.event.rounds[number - 1] if one.table]
        return number, 1 + pick % len(matches), picked(matches, pick)

    def arrive(self, **who):
        player, _ = players.add(self.connection, "Player")
        self.do(lambda room: joining.join(room, player, who.get("name"), who.get("member")))

    @initialize(count=st.integers(2, 9), plan=plans)
    def open_room(self, count, plan):
        self.host, _ = players.add(self.connection, "Host")
        self.room = rooms.add(self.connection, hosting.open_room(self.host, "7b", "class", "key"))
        for number in range(count):
            self.arrive(name=f"Pupil {number}")
        self.deal_teams(count // 2)
        self.begin(plan)

    @rule(plan=plans)
    def begin(self, plan):
        game = ("sorting", {"columns": 3})
        if plan["size"] > 2:
            game = ("casino", {"players": plan["size"], "deck": "beginner"})
        terms = plan["format"], None, 1, plan["by_teams"]
        self.do(lambda room: tournaments.begin(room, *game, *terms, Random(0)))

    @rule(count=st.integers(2, 5))
    def deal_teams(self, count):
        self.do(lambda room: teams.deal(room, max(2, count), Random(0)))

    @rule(pick=picks, team=st.integers(1, 4))
    def change_team(self, pick, team):
        self.do(lambda room: moderation.edit(room, self.member(pick).id, None, f"Team {team}"))

    @rule(all_scores=st.lists(scores, min_size=1, max_size=3), goes_on=st.booleans())
    def finish_round(self, all_scores, goes_on):
        for pick in range(len(self.event.rounds[-1])):
            self.finish_on_screen(pick, picked(all_scores, pick))
        if goes_on:
            self.start_round(extra=False)

    @rule(pick=picks, totals=scores)
    def finish_on_screen(self, pick, totals):
        """A last move updates its table's summary, and no request to the room follows."""
        if (match := self.match(pick)[2]).status in ("waiting", "playing"):
            summary, totals = self.room.summaries[match.table], totals[: len(match.sides)]
            progress = asdict(replace(summary, status="over", scores=totals, awaited=()))
            row = update(room_tables).filter_by(table_id=match.table)
            self.connection.execute(row.values(progress=progress))
            self.check()

    @rule(extra=st.booleans())
    def start_round(self, extra):
        start = partial(tournaments.start_round, number=len(self.event.rounds) + 1, extra=extra)
        self.do(start, may_change_results=extra and self.event.format == "swiss")

    @rule(pick=picks, is_latest=st.booleans(), totals=st.none() | scores, absent=st.sets(picks))
    def enter_or_correct(self, pick, is_latest, totals, absent):
        number, place, match = self.match(pick, is_latest)
        seats = len(match.sides)
        result = totals and totals[:seats], [seat for seat in absent if seat < seats]
        self.do(
            lambda room: rulings.enter_result(room, number, place, *result), may_change_results=True
        )

    @rule(pick=picks)
    def replay(self, pick):
        number, place, _ = self.match(pick)
        self.do(lambda room: rulings.replay(room, number, place), may_change_results=True)

    @rule(pick=picks, deed=st.sampled_from(["withdraw", "remove", "release"]))
    def go(self, pick, deed):
        was_settled = not any(p.status in ("waiting", "playing") for p in self.event.rounds[-1])
        was_over, member = self.event.over, self.member(pick, "in")
        self.deed(deed, member)
        assert self.room.member(member.id).status != "in" or not member.players
        assert not was_settled or self.event.over == was_over

    @rule()
    def all_away(self):
        was_settled = not any(p.status in ("waiting", "playing") for p in self.event.rounds[-1])
        was_over = self.event.over
        self.deed("withdraw", *self.room.present)
        assert not was_settled or self.event.over == was_over

    @rule(pick=picks)
    def come_back(self, pick):
        """On their own phone, or on a new one if their name was freed."""
        member = self.member(pick, "away")
        if member.players:
            player = replace(self.host, id=member.players[0])
            self.do(lambda room: joining.join(room, player, None, member.id))
        else:
            self.arrive(member=member.id)

    @rule()
    def all_back(self):
        self.deed("admit", *(m for m in self.room.members.values() if m.belongs))

    @rule()
    def come_late(self):
        self.arrive(name=f"Pupil {len(self.room.members)}")
        self.deed("admit", *(m for m in self.room.members.values() if m.status == "waiting"))

    @rule(pick=picks, deed=st.sampled_from(["disqualify", "ban"]), is_taken_back=st.booleans())
    def disqualify(self, pick, deed, is_taken_back):
        before, member = self.event, self.member(pick)
        self.deed(deed, member, may_change_results=True)
        assert self.event.over or not before.over
        if is_taken_back:
            self.restore_member(member)
            if before.over and all(row.status != "disqualified" for row in before.standings):
                assert record_of(self.event) == record_of(before)

    @rule(pick=picks)
    def restore(self, pick):
        out = {row.id for row in self.event.standings if row.status == "disqualified"}
        members = list(self.room.members.values())
        wanted = [one for one in members if not one.belongs or out & {one.id, one.team}]
        self.restore_member(picked(wanted or members, pick))

    def restore_member(self, member):
        before = self.event
        entrant = member.team if before.by_teams else member.id
        was_out = any(
            row.id == entrant and row.status == "disqualified" for row in before.standings
        )
        self.deed("restore", member, may_change_results=was_out)
        assert all(
            row.status != "disqualified" for row in self.event.standings if row.id == entrant
        )
        if before.over:
            assert self.event.over
            assert record_of(self.event)["sides"] == record_of(before)["sides"]

    @rule(is_meant=st.sampled_from([False, False, True]))
    def end(self, is_meant):
        """Only now and then, so that most tournaments get beyond their first round."""
        if is_meant:
            self.do(hosting.end)
            assert self.event.over


def test_no_order_of_events_changes_a_finished_tournament_or_brings_back_a_loser(database):
    engine, reached = open_database(database), Counter()
    limits = settings(
        max_examples=LONG_SEARCH or 60,
        stateful_step_count=30,
        deadline=None,
        derandomize=not LONG_SEARCH,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Tournaments(engine, reached), settings=limits)
    engine.dispose()
    assert len(+reached) == 6, reached
