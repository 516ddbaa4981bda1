"""The host's rulings on a match: a result from paper, a correction, a no-show or a replay."""

from collections.abc import Sequence
from dataclasses import replace

from fewest.core.refusals import Illegal, Unreadable
from fewest.play.requests import NotFound
from fewest.play.tournaments.record import Pairing, PairingResult
from fewest.rooms.effects import AwardPoints, CreateTable, ForfeitSeats, StopTable
from fewest.rooms.events import PairingTable
from fewest.rooms.room import Room
from fewest.rooms.tournaments import current_tournament, table_for, with_match


def in_words(result: PairingResult) -> str:
    scores = enumerate(result.scores)
    return " to ".join("forfeit" if seat in result.out else str(score) for seat, score in scores)


def _match(room: Room, number: int, place: int) -> tuple[Pairing, PairingTable]:
    contest = current_tournament(room)
    if not (1 <= number <= len(contest.boards) and 1 <= place <= len(contest.boards[number - 1])):
        raise NotFound(f"There is no table {place} in round {number}.")
    return contest.tournament.rounds[number - 1][place - 1], contest.boards[number - 1][place - 1]


def enter_result(
    room: Room, number: int, place: int, scores: Sequence[int] | None, absent: Sequence[int]
) -> Room:
    """Records the host's result for table `place` of round `number`, and stops play there.

    If there are no scores, the absent seats forfeit, and any others at a larger table play on.
    """
    (pairing, board), where = _match(room, number, place), f"Round {number}, table {place}"
    seats, out = range(len(pairing.entrants)), tuple(sorted(set(absent)))
    if not set(out) <= set(seats):
        raise Unreadable(f"The seats at this table are 0 to {len(seats) - 1}.")
    if scores is None and not out:
        raise Unreadable("Give the scores, or the seats that are absent.")
    if scores is not None and len(scores) != len(seats):
        raise Unreadable(f"This table needs {len(seats)} scores, not {len(scores)}.")
    summary = room.summaries[board.table]
    if scores is None and summary.status != "over":
        missing = [pairing.entrants[seat] for seat in out if seat not in summary.exits]
        room = room.with_effects(ForfeitSeats(board.table, out))
        return room.with_log("no-show", *missing, detail=where) if missing else room
    old = pairing.result
    staying = set(seats) - set(out)
    if scores is None and len(staying) > 1 and (old is None or staying & set(old.out)):
        raise Illegal("Not everyone who came has a score in this match. Enter their scores.")
    if (result := PairingResult(tuple(scores or (old or summary).scores), out)) == old:
        return room
    _check_bracket(room, number, pairing, result)
    board = replace(board, by_host=True, rated=not out, rated_by_duels=True)
    room = with_match(room, number, place, board, result)
    detail = f"{where}: {in_words(result)}"
    if old:
        return room.with_log("correct", *pairing.entrants, detail=f"{detail}, was {in_words(old)}")
    played = [pairing.entrants[seat] for seat in seats if seat not in out and scores]
    players = tuple(m.player for entrant in played for m in room.crew(entrant) if m.player)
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
        raise Illegal("The next round has begun, so who goes through can no longer change.")


def replay(room: Room, number: int, place: int) -> Room:
    """Gives the pairing a new table, for example after a draw in a knockout."""
    (pairing, board), contest = _match(room, number, place), current_tournament(room)
    if contest.ended or number < len(contest.boards):
        raise Illegal("Only a match of the round in play can be played again.")
    summary = room.summaries[board.table]
    if summary.status == "waiting" and not summary.exits:
        return room
    disqualified = contest.tournament.disqualified
    missing = [one for one in pairing.entrants if one in disqualified or not room.crew(one)]
    if len(pairing.entrants) - len(missing) < 2:  # The new table would be forfeited at once.
        name = room.name_of(missing[0])
        if missing[0] in disqualified:
            raise Illegal(f"{name} is disqualified. Restore them before the match is played again.")
        raise Illegal(f"{name} is not here. The match can be played again once they are back.")
    table = table_for(room, pairing.entrants)
    room = with_match(room, number, place, PairingTable(table.id), None)
    was = f", was {in_words(pairing.result)}" if pairing.result else ""
    room = room.with_log("replay", *pairing.entrants, detail=f"Round {number}, table {place}{was}")
    return room.with_effects(StopTable(board.table), CreateTable(table))
