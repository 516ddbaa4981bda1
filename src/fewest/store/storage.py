"""Provides the service's storage protocols, each method by one of this package's SQL functions."""

from collections.abc import Callable, Coroutine
from typing import Any, Concatenate

from sqlalchemy import Connection

from fewest.play.occasions import Occasion
from fewest.store import (
    assignment_changes,
    assignments,
    goodies,
    gradebook,
    lobby,
    moderation,
    own_data,
    players,
    points,
    progress,
    ratings,
    reviews,
    room_findings,
    room_index,
    rooms,
    runs,
    tables,
)
from fewest.store.transactions import Arguments, Result, Store


def _reads(
    work: Callable[Concatenate[Connection, Arguments], Result],
) -> Callable[Concatenate[Store, Arguments], Coroutine[Any, Any, Result]]:
    return lambda store, /, *arguments, **named: store.read(work, *arguments, **named)


def _writes(
    work: Callable[Concatenate[Connection, Arguments], Result],
) -> Callable[Concatenate[Store, Arguments], Coroutine[Any, Any, Result]]:
    return lambda store, /, *arguments, **named: store.run(work, *arguments, **named)


class SqlStorage(Store):
    add_table = _writes(tables.add)
    load_table = _reads(tables.load)
    save_table = _writes(tables.save)
    discard_table = _writes(tables.discard)
    revision = _reads(tables.revision)
    revisions = _reads(tables.revisions)
    history = _reads(tables.history)

    find_run = _reads(runs.find)
    daily_runs = _reads(runs.daily_runs)
    daily_secret = _writes(runs.daily_secret)
    count_runs = _reads(runs.count)
    keep_challenge = _writes(runs.keep_challenge)
    find_challenge = _reads(runs.find_challenge)
    challenges_from = _reads(runs.challenges_from)
    runs_at = _reads(runs.runs_at)

    def run_table_id(self, game: str, occasion: Occasion, /) -> None:
        return None

    open_tables = _reads(lobby.open_tables)
    advertise = _writes(lobby.advertise)
    code_of = _writes(lobby.code_of)
    table_with_code = _reads(lobby.with_code)
    room_with_code = _reads(lobby.room_with_code)

    messages_before = _reads(tables.messages_before)
    report_message = _writes(moderation.report_message)
    report_name = _writes(moderation.report)

    load_progress = _reads(progress.load)
    pass_step = _writes(progress.pass_step)
    add_puzzle = _writes(progress.add_puzzle)
    find_puzzle = _reads(progress.find_puzzle)
    attempt_at = _reads(progress.attempt_at)
    try_puzzle = _writes(progress.try_puzzle)
    ungraded_tables = _reads(progress.ungraded)
    add_grading = _writes(progress.add_grading)

    find_review = _reads(reviews.find)
    keep_review = _writes(reviews.keep)
    grades_at = _reads(reviews.grades_at)

    purse_of = _reads(points.purse_of)
    owned_goodies = _reads(goodies.owned)
    buy = _writes(goodies.buy)
    wear = _writes(goodies.wear)
    take_off = _writes(goodies.take_off)
    leaderboard = _reads(ratings.leaderboard)
    rankings_of = _reads(ratings.rankings_of)

    rename_player = _writes(players.rename)
    erase_player = _writes(own_data.erase)
    records_of = _reads(own_data.records)
    table_ids_of = _reads(own_data.table_ids)

    assignments_of = _reads(assignments.of_room)
    find_assignment = _reads(assignments.find)
    work_in = _reads(assignments.work_in)
    work_of = _reads(assignments.work_of)
    count_work = _reads(assignments.counts)
    choices_of = _reads(assignments.choices_of)
    assigned_puzzle = _reads(assignments.puzzle)
    assignments_of_lesson = _reads(assignments.of_lesson)
    add_assignment = _writes(assignment_changes.add)
    change_assignment = _writes(assignment_changes.change)
    discard_assignment = _writes(assignment_changes.discard)
    change_work = _writes(assignment_changes.change_work)
    deal_game = _writes(assignment_changes.deal_game)
    keep_assigned_puzzle = _writes(assignment_changes.keep_puzzle)
    keep_strategy = _writes(assignment_changes.keep_strategy)

    add_room = _writes(rooms.add)
    load_room = _reads(rooms.load)
    change_room = _writes(rooms.change)
    discard_room = _writes(rooms.discard)
    rooms_of = _reads(rooms.of_player)
    rooms_by_code = _reads(room_index.rooms_by_code)
    event_of = _reads(rooms.event_of)
    room_at_event = _reads(rooms.room_at_event)
    challenges_of = _reads(rooms.challenges_of)
    reviewed_games = _reads(room_findings.of_room)
    add_reviewed_games = _writes(room_findings.keep)
    ungraded_in = _reads(gradebook.ungraded_tables)
    term_records = _reads(gradebook.records)
