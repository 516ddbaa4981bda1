"""An event's results as sheets, from which every export is made."""

from fewest.core.messages import joined
from fewest.paper.sheets import Sheet, Value
from fewest.play.tournaments.record import Pairing, Tournament
from fewest.play.tournaments.standings import EntrantStanding
from fewest.rooms import challenges
from fewest.rooms.due_dates import as_iso
from fewest.rooms.events import Challenge, RoomEvent, RoomTournament
from fewest.rooms.ranking import TeamStanding, standings_of, team_standings
from fewest.rooms.room import Room

_FIGURES = ("points", "won", "drawn", "lost", "byes", "buchholz", "berger", "margin")


def sheets_of(room: Room, event: RoomEvent) -> list[Sheet]:
    """All the sheets of an export. The standings come first."""
    if isinstance(event, Challenge):
        return [_marks(room, event), _log(room)]
    placed = standings_of(event)
    teams = [
        (t.place, t.name, t.players, _tidy(t.points), _tidy(t.mean))
        for t in team_standings(room, event, placed)
    ]
    return [
        _standings(room, event, placed),
        _matches(room, event),
        Sheet("teams", TeamStanding._fields, teams),
        _log(room),
        *([_members(room, event, placed)] if event.by_teams else []),
    ]


def status_of(contest: RoomTournament, entrant: str) -> str | None:
    tournament = contest.tournament
    if entrant in tournament.disqualified:
        return "disqualified"
    has_left = entrant in tournament.withdrawn or entrant in tournament.passed_over
    return "withdrawn" if has_left else None


def team_of(room: Room, event: RoomEvent, entrant: str) -> str | None:
    team = room.members[entrant].team if event.teams is None else event.teams.get(entrant)
    return room.teams[team] if team else None


def members_of(room: Room, contest: RoomTournament, entrant: str) -> list[str]:
    """The names of those who shared a team's seat. It is empty for an entrant who is no team."""
    # Older stored rooms know who was listed in a team, but not which of them came.
    listed = (member for member, team in contest.teams.items() if team == entrant)
    return [room.name_of(member) for member in contest.crews.get(entrant, listed)]


def _tidy(value: Value) -> Value:
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 3)
    return value


def _standings(room: Room, contest: RoomTournament, placed: list[EntrantStanding]) -> Sheet:
    """Where teams share seats, a last column names the members, since a CSV has just this sheet."""
    rows: list[list[Value]] = []
    for standing in placed:
        who, figures = standing.entrant, (_tidy(getattr(standing, name)) for name in _FIGURES)
        named = room.name_of(who), team_of(room, contest, who)
        members = [joined(members_of(room, contest, who), ", ")] if contest.by_teams else []
        rows.append([standing.place, *named, *figures, status_of(contest, who), *members])
    more = ["members"] if contest.by_teams else []
    return Sheet("standings", ("place", "name", "team", *_FIGURES, "status", *more), rows)


def _members(room: Room, contest: RoomTournament, placed: list[EntrantStanding]) -> Sheet:
    rows = [
        (standing.place, room.name_of(standing.entrant), name)
        for standing in placed
        for name in members_of(room, contest, standing.entrant)
    ]
    return Sheet("members", ("place", "team", "name"), rows)


def _matches(room: Room, contest: RoomTournament) -> Sheet:
    """Lists the matches with one row for each seat, so that tables of any size fit."""
    tournament = contest.tournament
    is_knockout = tournament.format == "knockout"
    rows: list[list[Value]] = []
    for number, played in enumerate(tournament.rounds, 1):
        counts = number <= len(contest.counted.rounds)
        for place, pairing in enumerate(played, 1):
            for seat, entrant in enumerate(pairing.entrants):
                outcome: list[Value] = [None, None, "not played"]
                if pairing.is_bye:
                    outcome = [None, _tidy(tournament.bye_points) if counts else None, "bye"]
                elif result := pairing.result:
                    by_host = contest.boards[number - 1][place - 1].by_host
                    note = "entered by host" if by_host else None
                    note = "forfeit" if seat in result.out else note
                    outcome = [result.scores[seat], _tidy(result.points(seat)), note]
                if is_knockout:
                    outcome.append(_how_through(tournament, pairing, entrant) if counts else None)
                table = None if pairing.is_bye else place
                rows.append([number, table, room.name_of(entrant), *outcome])
    more = ["through"] if is_knockout else []
    return Sheet("matches", ("round", "table", "name", "score", "points", "note", *more), rows)


def _how_through(tournament: Tournament, pairing: Pairing, entrant: str) -> str | None:
    if pairing.is_bye:
        return "bye"
    if entrant != tournament.advancing(pairing):
        return None
    return "better seed" if tournament.is_decided_by_seed(pairing) else "won"


def places(challenge: Challenge) -> dict[str, int | None]:
    """Each member's place, or None if unsolved. The best are first, and non-starters last."""
    best = sorted(mark.count for mark in challenge.marks.values() if mark.solved)
    sign = -1 if challenge.kind == "lesson" else 1

    def rank(who: str) -> tuple[bool, bool, int]:
        mark = challenge.marks[who]
        return not mark.solved, not challenges.has_started(challenge, who), sign * mark.count

    order = ((who, challenge.marks[who]) for who in sorted(challenge.marks, key=rank))
    return {who: best.index(mark.count) + 1 if mark.solved else None for who, mark in order}


def _marks(room: Room, challenge: Challenge) -> Sheet:
    """Lists a challenge's results. Removed and banned members come last, with no place or count."""
    everyone, challenge = challenge.marks, challenges.as_counted(room, challenge)
    unit = {"secret": "moves", "puzzle": "tries", "lesson": "steps"}[challenge.kind]
    rows: list[list[Value]] = []
    for who, place in places(challenge).items():
        mark, named = challenge.marks[who], (room.name_of(who), team_of(room, challenge, who))
        if challenges.has_started(challenge, who):
            status = "solved" if mark.solved else "not solved"
            rows.append([place, *named, mark.count, challenge.par, status])
        else:
            rows.append([None, *named, None, challenge.par, "not started"])
    for who in (who for who in everyone if who not in challenge.marks):
        named = room.name_of(who), team_of(room, challenge, who)
        rows.append([None, *named, None, challenge.par, room.members[who].status])
    return Sheet("standings", ("place", "name", "team", unit, "perfect", "status"), rows)


def _log(room: Room) -> Sheet:
    rows = [
        (
            as_iso(deed.at),
            deed.deed,
            joined(map(room.name_of, deed.about), ", "),
            deed.detail,
        )
        for deed in room.log
    ]
    return Sheet("log", ("time", "deed", "names", "detail"), rows)
