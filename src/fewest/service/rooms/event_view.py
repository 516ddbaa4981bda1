"""A room's tournament or challenge as people may see it. No secret and no move is in it."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Annotated, Literal

from fewest import games
from fewest.core.match import Match
from fewest.core.messages import tr, trn
from fewest.play import terms
from fewest.play.tournaments.record import Pairing
from fewest.rooms import challenges, ranking, results
from fewest.rooms.events import Challenge, PairingTable, RoomTournament
from fewest.rooms.room import Room
from fewest.service.replies import Doc, copied


@dataclass
class SideSeen:
    id: str
    name: str
    score: Annotated[int | None, Doc("In the result, or so far.")]
    points: float | None
    out: bool = False
    awaited: Annotated[bool, Doc("It has not yet shaken hands.")] = False
    to_move: bool = False
    through: Annotated[bool, Doc("It goes through, in a knockout.")] = False


@dataclass
class PairingSeen:
    table: Annotated[str | None, Doc("Null for a bye.")]
    status: Annotated[str, Doc("bye, waiting, playing, over or unplayed")]
    sides: list[SideSeen]
    game: int = 0
    games: int = 0
    moves: int | None = None
    can_review: bool = False
    by_host: bool = False
    by_seed: Annotated[
        bool, Doc("It is a drawn knockout match, so the better seed goes through.")
    ] = False


@dataclass
class StandingSeen:
    id: str
    place: int | None
    name: str
    team: str | None
    points: float
    won: int
    drawn: int
    lost: int
    byes: int
    buchholz: float
    berger: float
    margin: int
    status: Annotated[str | None, Doc("withdrawn, disqualified or null")]
    members: Annotated[list[str], Doc("Those who shared the seat, if this is a team.")]


@dataclass
class TeamSeen:
    place: int
    name: str
    players: int
    points: float
    mean: float


@dataclass
class EventSeen:
    number: int
    title: str
    game: str
    terms: list[str]
    over: bool


@dataclass
class ContestSeen(EventSeen):
    kind: Literal["tournament"]
    format: str
    by_teams: bool
    length: Annotated[int | None, Doc("The number of rounds, in a Swiss.")]
    ended: Annotated[bool, Doc("By the host.")]
    paused: Annotated[
        bool, Doc("Too few are present for another round. It waits for them or for the host.")
    ]
    rounds_counted: Annotated[
        int, Doc("Once it is over, a last round in which nobody won or drew does not count.")
    ]
    rounds: Annotated[list[list[PairingSeen]], Doc("Earlier ones are empty but for the host.")]
    standings: list[StandingSeen]
    teams: list[TeamSeen]


@dataclass
class MarkSeen:
    id: str
    name: str
    place: int | None
    count: Annotated[int, Doc("Moves, tries at the puzzle, or steps of the lesson.")]
    started: bool
    done: bool
    solved: bool
    table: Annotated[str | None, Doc("For the host alone: a finished table shows the secret.")]


@dataclass
class BarSeen:
    took: Annotated[int | None, Doc("Null for those who did not solve it.")]
    people: int


@dataclass
class Perfect:
    """What best play takes on this secret (None if even that fails), and on average."""

    moves: int | None
    mean: float | None = None
    win: float | None = None
    exact: bool = True


@dataclass
class ChallengeSeen(EventSeen):
    kind: Literal["secret", "puzzle", "lesson"]
    link: Annotated[str | None, Doc("The page of the puzzle or lesson.")]
    marks: list[MarkSeen]
    spread: list[BarSeen]
    perfect: Perfect | None


def _terms(event: RoomTournament | Challenge) -> list[str]:
    if event.game not in games.manifests():
        return [tr("This game is no longer installed")]
    game, (of_table, own) = games.game(event.game), terms.split(event.options)
    if isinstance(event, Challenge):
        if event.kind != "secret":
            return []
        return terms.in_words(Match.start(game, own, 2, 1), of_table)[1:]  # without the length
    size = event.tournament.table_size
    words = terms.in_words(Match.start(game, own, size, size * event.games_each), of_table)
    if size > 2:  # some tables may be smaller
        words[0] = trn("{count} deal each", "{count} deals each", event.games_each)
    return words


def _head(room: Room, event: RoomTournament | Challenge) -> EventSeen:
    return EventSeen(room.event_number, event.title, event.game, _terms(event), event.is_over)


def outline_event(room: Room) -> ContestSeen | ChallengeSeen | None:
    """The event with none of its pairings, standings or marks."""
    if isinstance(room.event, RoomTournament):
        return _contest_outline(room, room.event)
    return _challenge_outline(room, room.event) if room.event else None


def view_event(room: Room, is_host: bool) -> ContestSeen | ChallengeSeen | None:
    if isinstance(room.event, RoomTournament):
        return _contest(room, room.event, is_host)
    return _challenge(room, room.event, is_host) if room.event else None


def _contest_outline(room: Room, contest: RoomTournament) -> ContestSeen:
    tournament = contest.tournament
    return ContestSeen(
        **vars(_head(room, contest)),
        kind=contest.kind,
        format=tournament.format,
        by_teams=contest.by_teams,
        length=tournament.length,
        ended=contest.ended,
        paused=contest.is_paused,
        rounds_counted=len(contest.counted.rounds),
        rounds=[],
        standings=[],
        teams=[],
    )


def _contest(room: Room, contest: RoomTournament, is_host: bool) -> ContestSeen:
    outline, placed = _contest_outline(room, contest), ranking.standings_of(contest)
    return replace(
        outline,
        rounds=[
            _round(room, contest, number) if is_host or number >= outline.rounds_counted else []
            for number in range(1, len(contest.tournament.rounds) + 1)
        ],
        standings=[
            copied(
                StandingSeen,
                one,
                id=one.entrant,
                name=room.name_of(one.entrant),
                team=results.team_of(room, contest, one.entrant),
                status=results.status_of(contest, one.entrant),
                members=results.members_of(room, contest, one.entrant),
            )
            for one in placed
        ],
        teams=[copied(TeamSeen, team) for team in ranking.team_standings(room, contest, placed)],
    )


def _round(room: Room, contest: RoomTournament, number: int) -> list[PairingSeen]:
    tournament = contest.tournament
    bye_points = tournament.bye_points if number <= len(contest.counted.rounds) else None
    return [
        _pairing(room, contest, one, board) if board else _bye(room, one.entrants[0], bye_points)
        for one, board in zip_longest(tournament.rounds[number - 1], contest.boards[number - 1])
    ]


def _bye(room: Room, entrant: str, points: float | None) -> PairingSeen:
    alone = SideSeen(id=entrant, name=room.name_of(entrant), score=None, points=points)
    return PairingSeen(table=None, status="bye", sides=[alone])


def _pairing(
    room: Room, contest: RoomTournament, pairing: Pairing, board: PairingTable
) -> PairingSeen:
    tournament, result = contest.tournament, pairing.result
    summary = room.summaries[board.table]
    status = "over" if result else "unplayed" if summary.status == "over" else summary.status
    scores = (result or summary).scores if status in ("playing", "over") else ()
    through = tournament.advancing(pairing) if tournament.format == "knockout" else None
    sides = [
        SideSeen(
            id=entrant,
            name=room.name_of(entrant),
            score=scores[seat] if scores else None,
            points=result.points(seat) if result else None,
            out=seat in result.out if result else summary.exits.get(seat, "stop") != "stop",
            awaited=seat in summary.awaited,
            to_move=seat in summary.to_move,
            through=entrant == through,
        )
        for seat, entrant in enumerate(pairing.entrants)
    ]
    return PairingSeen(
        table=board.table,
        status=status,
        sides=sides,
        game=summary.game,
        games=summary.games,
        moves=summary.moves,
        can_review=summary.played_out > 0,
        by_host=board.by_host,
        by_seed=tournament.is_decided_by_seed(pairing),
    )


def _challenge_outline(room: Room, challenge: Challenge) -> ChallengeSeen:
    pages = {"puzzle": f"/puzzles/{challenge.subject}", "lesson": f"/learn/{challenge.subject}"}
    return ChallengeSeen(
        **vars(_head(room, challenge)),
        kind=challenge.kind,
        link=pages.get(challenge.kind),
        marks=[],
        spread=[],
        perfect=copied(Perfect, challenge.perfect) if challenge.perfect else None,
    )


def _challenge(room: Room, challenge: Challenge, is_host: bool) -> ChallengeSeen:
    challenge = challenges.as_counted(room, challenge)
    tables = challenge.tables if is_host else {}
    marks = [
        copied(
            MarkSeen,
            challenge.marks[who],
            id=who,
            name=room.name_of(who),
            place=place,
            table=tables.get(who),
            started=challenges.has_started(challenge, who),
        )
        for who, place in results.places(challenge).items()
    ]
    bars = challenges.histogram(challenge) if challenge.ended else []
    spread = [BarSeen(took=took, people=people) for took, people in bars]
    return replace(_challenge_outline(room, challenge), marks=marks, spread=spread)
