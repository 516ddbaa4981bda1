"""The host's rulings on a match: a result from paper, a correction, a no-show or a replay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from fewest.core.messages import tr, trc, trn
from fewest.core.refusals import Illegal, Unreadable
from fewest.play.requests import NotFound
from fewest.play.tournaments.record import Pairing, PairingResult
from fewest.rooms.effects import AwardPoints, CreateTable, ForfeitSeats, StopTable
from fewest.rooms.events import PairingTable
from fewest.rooms.room import Room
from fewest.rooms.tournaments import current_tournament, table_for, with_match


def in_words(result: PairingResult) -> str:
    scores = (
        tr("forfeit") if seat in result.out else str(score)
        for seat, score in enumerate(result.scores)
    )
    # Translators: the score of a match, as in "5 to 4". At a larger table it is "5 to 4 to 2".
    return reduce(lambda one, other: trc("score", "{one} to {other}", one=one, other=other), scores)


def _logged(number: int, place: int, new: PairingResult | None, old: PairingResult | None) -> str:
    """What the log says of a match whose result was `old`, and is now `new`."""
    detail: str = tr("Round {round}, table {table}", round=number, table=place)
    if new:
        detail = tr("{name}: {text}", name=detail, text=in_words(new))
    # Translators: ends a line of the log, as in "Round 1, table 2: 5 to 4, was 4 to 5".
    return tr("{match}, was {score}", match=detail, score=in_words(old)) if old else detail


def _match(room: Room, number: int, place: int) -> tuple[Pairing, PairingTable]:
    contest = current_tournament(room)
    if not (1 <= number <= len(contest.boards) and 1 <= place <= len(contest.boards[number - 1])):
        raise NotFound(
            tr("There is no table {table} in round {round}.", table=str(place), round=str(number))
        )
    return contest.tournament.rounds[number - 1][place - 1], contest.boards[number - 1][place - 1]


def enter_result(
    room: Room, number: int, place: int, scores: Sequence[int] | None, absent: Sequence[int]
) -> Room:
    """Records the host's result for table `place` of round `number`, and stops play there.

    If there are no scores, the absent seats forfeit, and any others at a larger table play on.
    """
    pairing, board = _match(room, number, place)
    seats, out = range(len(pairing.entrants)), tuple(sorted(set(absent)))
    if not set(out) <= set(seats):
        raise Unreadable(tr("The seats at this table are 0 to {last}.", last=len(seats) - 1))
    if scores is None and not out:
        raise Unreadable(tr("Give the scores, or the seats that are absent."))
    if scores is not None and len(scores) != len(seats):
        raise Unreadable(
            trn(
                "This table needs {count} score, not {given}.",
                "This table needs {count} scores, not {given}.",
                len(seats),
                given=str(len(scores)),
            )
        )
    summary = room.summaries[board.table]
    if scores is None and summary.status != "over":
        missing = [pairing.entrants[seat] for seat in out if seat not in summary.exits]
        room = room.with_effects(ForfeitSeats(board.table, out))
        where = _logged(number, place, None, None)
        return room.with_log("no-show", *missing, detail=where) if missing else room
    old = pairing.result
    staying = set(seats) - set(out)
    if scores is None and len(staying) > 1 and (old is None or staying & set(old.out)):
        raise Illegal(tr("Not everyone who came has a score in this match. Enter their scores."))
    if (result := PairingResult(tuple(scores or (old or summary).scores), out)) == old:
        return room
    _check_bracket(room, number, pairing, result)
    board = replace(board, by_host=True, rated=not out, rated_by_duels=True)
    room = with_match(room, number, place, board, result)
    detail = _logged(number, place, result, old)
    if old:
        return room.with_log("correct", *pairing.entrants, detail=detail)
    played = [pairing.entrants[seat] for seat in seats if seat not in out and scores]
    players = tuple(m.account for entrant in played for m in room.crew(entrant) if m.account)
    room = room.with_effects(
        StopTable(board.table), AwardPoints(players, summary.games - summary.played_out)
    )
    return room.with_log("result", *pairing.entrants, detail=detail)


def _check_bracket(room: Room, number: int, pairing: Pairing, result: PairingResult) -> None:
    """Refuses to change who goes through in a knockout once the next round has begun."""
    tournament = current_tournament(room).tournament
    is_built_on = tournament.format == "knockout" and number < len(tournament.rounds)
    through = tournament.advancing(replace(pairing, result=result))
    if is_built_on and through != tournament.advancing(pairing):
        raise Illegal(tr("The next round has begun, so who goes through can no longer change."))


def replay(room: Room, number: int, place: int) -> Room:
    """Gives the pairing a new table, for example after a draw in a knockout."""
    (pairing, board), contest = _match(room, number, place), current_tournament(room)
    if contest.ended or number < len(contest.boards):
        raise Illegal(tr("Only a match of the round in play can be played again."))
    summary = room.summaries[board.table]
    if summary.status == "waiting" and not summary.exits:
        return room
    disqualified = contest.tournament.disqualified
    missing = [one for one in pairing.entrants if one in disqualified or not room.crew(one)]
    if len(pairing.entrants) - len(missing) < 2:  # The new table would be forfeited at once.
        name = room.name_of(missing[0])
        if missing[0] in disqualified:
            raise Illegal(
                tr(
                    "{name} is disqualified. Restore them before the match is played again.",
                    name=name,
                )
            )
        raise Illegal(
            tr("{name} is not here. The match can be played again once they are back.", name=name)
        )
    table = table_for(room, pairing.entrants)
    room = with_match(room, number, place, PairingTable(table.id), None)
    detail = _logged(number, place, None, pairing.result)
    room = room.with_log("replay", *pairing.entrants, detail=detail)
    return room.with_effects(StopTable(board.table), CreateTable(table))
