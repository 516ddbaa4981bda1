"""An event's results as sheets, from which every export is made."""

from datetime import UTC, datetime

from fewest.paper.sheets import Sheet, Value
from fewest.play.tournaments.standings import Standing, standings
from fewest.rooms.events import Challenge, Contest, Event
from fewest.rooms.ranking import TeamStanding, team_standings
from fewest.rooms.room import Room

_FIGURES = ("points", "won", "drawn", "lost", "byes", "buchholz", "berger", "margin")


def sheets_of(room: Room, event: Event) -> list[Sheet]:
    """The standings come first."""
    if isinstance(event, Challenge):
        return [_marks(room, event), _log(room)]
    placed = standings(event.tournament)
    rows = [_standing(room, event, standing) for standing in placed]
    teams = [
        (t.place, t.name, t.players, _tidy(t.points), _tidy(t.mean))
        for t in team_standings(room, event, placed)
    ]
    return [
        Sheet("standings", ("place", "name", "team", *_FIGURES, "status"), rows),
        _matches(room, event),
        Sheet("teams", TeamStanding._fields, teams),
        _log(room),
    ]


def status_of(contest: Contest, entrant: str) -> str | None:
    if entrant in contest.tournament.disqualified:
        return "disqualified"
    return "withdrawn" if entrant in contest.tournament.withdrawn else None


def team_of(room: Room, event: Event, entrant: str) -> str | None:
    team = event.teams.get(entrant) if isinstance(event, Contest) else room.members[entrant].team
    return room.teams[team] if team else None


def _tidy(value: Value) -> Value:
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 3)
    return value


def _standing(room: Room, contest: Contest, standing: Standing) -> list[Value]:
    who, figures = standing.entrant, (_tidy(getattr(standing, name)) for name in _FIGURES)
    named = room.name_of(who), team_of(room, contest, who)
    return [standing.place, *named, *figures, status_of(contest, who)]


def _matches(room: Room, contest: Contest) -> Sheet:
    """A row for each seat, so that tables of any size fit."""
    rows: list[list[Value]] = []
    for number, played in enumerate(contest.tournament.rounds, 1):
        for place, pairing in enumerate(played, 1):
            for seat, entrant in enumerate(pairing.entrants):
                outcome: list[Value] = [None, None, "not played"]
                if pairing.is_bye:
                    outcome = [None, _tidy(contest.tournament.bye_points), "bye"]
                elif result := pairing.result:
                    by_host = contest.boards[number - 1][place - 1].by_host
                    note = (
                        "forfeit" if seat in result.out else "entered by host" if by_host else None
                    )
                    outcome = [result.scores[seat], _tidy(result.points(seat)), note]
                rows.append([number, None if pairing.is_bye else place, room.name_of(entrant)])
                rows[-1] += outcome
    return Sheet("matches", ("round", "table", "name", "score", "points", "note"), rows)


def places(challenge: Challenge) -> dict[str, int | None]:
    """The best first. Only those who solved it have a place."""
    best = sorted(mark.count for mark in challenge.marks.values() if mark.solved)
    sign = -1 if challenge.kind == "lesson" else 1
    order = sorted(
        challenge.marks.items(), key=lambda one: (not one[1].solved, sign * one[1].count)
    )
    return {who: best.index(mark.count) + 1 if mark.solved else None for who, mark in order}


def _marks(room: Room, challenge: Challenge) -> Sheet:
    unit = {"secret": "moves", "puzzle": "tries", "lesson": "steps"}[challenge.kind]
    rows: list[list[Value]] = []
    for who, place in places(challenge).items():
        mark = challenge.marks[who]
        status = "solved" if mark.solved else "not solved"
        named = room.name_of(who), team_of(room, challenge, who)
        rows.append([place, *named, mark.count, challenge.par, status])
    return Sheet("standings", ("place", "name", "team", unit, "perfect", "status"), rows)


def _log(room: Room) -> Sheet:
    rows = [
        (
            datetime.fromtimestamp(int(deed.at), UTC).isoformat(),
            deed.deed,
            ", ".join(map(room.name_of, deed.about)),
            deed.detail,
        )
        for deed in room.log
    ]
    return Sheet("log", ("time", "deed", "names", "detail"), rows)
