"""A room's tournament: who is in it, and the tables at which each round is played."""

from dataclasses import replace
from random import Random

from fewest import games
from fewest.core.match import Match
from fewest.core.messages import tr
from fewest.core.options import Given, Option, Value
from fewest.core.refusals import Illegal, Unreadable
from fewest.play import terms as table_terms
from fewest.play.players import Player
from fewest.play.ratings import Rating
from fewest.play.requests import Stale
from fewest.play.table import Chat, Seat, Table
from fewest.play.tournaments import pairing
from fewest.play.tournaments.record import PairingResult, Tournament, open_tournament
from fewest.rooms import hosting
from fewest.rooms.effects import CreateTable, ForfeitSeats
from fewest.rooms.events import PairingTable, RoomTournament
from fewest.rooms.ranking import ratings_now
from fewest.rooms.room import Room, new_id

GAMES_EACH = Option("games_each", tr("Games in each role"), 1, range(1, 11))


def current_tournament(room: Room) -> RoomTournament:
    if not isinstance(room.event, RoomTournament):
        raise Illegal(tr("There is no tournament in this room now."))
    return room.event


def with_entrants(room: Room, tournament: Tournament) -> Room:
    """Records a change in who takes part. People's absence alone never ends a tournament."""
    contest = current_tournament(room)
    waits = contest.waits_for_absent
    if not contest.is_over:
        # A round robin that has run its course among those who stayed does not wait for a leaver.
        is_cut_short = tournament.why_no_more and (waits or not contest.tournament.why_no_more)
        waits = tournament.format == "knockout" or bool(is_cut_short)
    return replace(room, event=replace(contest, tournament=tournament, waits_for_absent=waits))


def read_options(game: str, given: Given) -> dict[str, Value]:
    """Reads the game's and the table's options, and refuses those that make no sense in a room."""
    terms, own = table_terms.split(given)
    options = {**games.game(game).settle(own), **terms}
    for name in ("practice", "listed", "devious"):
        if options.pop(name, False):
            raise Unreadable(tr("A room's tables do not take the option {option}.", option=name))
    return options


def new_table(room: Room, game: str, options: Given, seats: tuple[Seat, ...], length: int) -> Table:
    terms, own = table_terms.split(options)
    match = Match.start(games.game(game), own, len(seats), length)
    host = Player(room.id, room.title)
    return Table(new_id(), host, seats, terms, match, room.now, Chat(room.chat), crews={})


def table_for(room: Room, entrants: tuple[str, ...]) -> Table:
    """Makes a pairing's table. Play and the clock start once every side has accepted its seat."""
    contest = current_tournament(room)
    seats = tuple(Seat(Player(one, room.name_of(one)), invited=True) for one in entrants)
    return new_table(room, contest.game, contest.options, seats, contest.games_each * len(seats))


def begin(
    room: Room,
    game: str,
    given: Given,
    format: str,
    rounds: int | None,
    games_each: int,
    by_teams: bool,
    random: Random,
) -> Room:
    """Enters all who are present, seeded by their ratings and then by lot, and pairs round 1."""
    rules = games.game(game)
    table_size, options = table_terms.split_table_size(rules, read_options(game, given))
    GAMES_EACH.read(games_each)
    if len(entrants := _present(room, by_teams)) < 2:
        raise Illegal(
            tr(
                "A tournament needs two teams with someone present, and there are {number}.",
                number=len(entrants),
            )
            if by_teams
            else tr(
                "A tournament needs two players present, and there are {number}.",
                number=len(entrants),
            )
        )
    rated = ratings_now(room).get(rules.id, {})
    random.shuffle(entrants)
    entrants.sort(key=lambda entrant: -rated.get(entrant, Rating()).mu)
    tournament = open_tournament(format, entrants, rounds, table_size)
    title = {
        "swiss": tr("{game}: Swiss", game=rules.title),
        "round-robin": tr("{game}: round robin", game=rules.title),
        "knockout": tr("{game}: knockout", game=rules.title),
    }[tournament.format]
    contest = RoomTournament(title, rules.id, options, games_each, by_teams, tournament)
    return start_round(hosting.begin(room, contest), 1)


def start_round(room: Room, number: int, extra: bool = False) -> Room:
    """Pairs round `number` unless it has begun. With `extra`, a Swiss is made longer to hold it."""
    contest = current_tournament(room)
    tournament = contest.tournament
    if 1 <= number <= len(tournament.rounds):
        return room
    if contest.ended:
        raise Illegal(tr("The host has ended this tournament."))
    if number != len(tournament.rounds) + 1:
        raise Stale(
            tr(
                "The next round is {next}, not {asked}.",
                next=len(tournament.rounds) + 1,
                asked=str(number),
            )
        )
    if extra and tournament.length is not None:
        longer = replace(tournament, length=max(number, tournament.length))
        tournament = _enrolled(longer, _present(room, contest.by_teams))
    if contest.is_paused and tournament.is_over:
        raise Illegal(
            tr("Too few are here for another round. Wait for them, or end the tournament.")
        )
    tournament = pairing.next_round(tournament)
    tables = [table_for(room, one.entrants) for one in tournament.rounds[-1] if not one.is_bye]
    boards = (*contest.boards, tuple(PairingTable(table.id) for table in tables))
    contest = replace(contest, tournament=tournament, boards=boards)
    contest = replace(contest, waits_for_absent=False, keeps_old_scoring=False)
    return replace(room, event=contest).with_effects(*map(CreateTable, tables))


def disqualify(room: Room, entrant: str, is_out: bool) -> Room:
    """Disqualifies or restores an entrant. Their earlier rivals keep their results.

    Restoring someone never reopens a finished tournament. If they would have had more to play,
    they are ranked as someone who withdrew.
    """
    contest = room.event
    if not isinstance(contest, RoomTournament) or entrant not in contest.tournament.entrants:
        return room
    others = contest.tournament.disqualified - {entrant}
    changed = replace(contest.tournament, disqualified=others | {entrant} if is_out else others)
    room = with_entrants(room, changed)
    if contest.is_over and not current_tournament(room).is_over:
        changed = replace(changed, withdrawn=changed.withdrawn | {entrant})
        return replace(room, event=replace(contest, tournament=changed, waits_for_absent=False))
    return room


def with_match(
    room: Room, number: int, place: int, board: PairingTable, result: PairingResult | None
) -> Room:
    """Sets the table and result at `place` in round `number`. Both are counted from 1."""
    contest = current_tournament(room)
    boards = [list(played) for played in contest.boards]
    boards[number - 1][place - 1] = board
    tournament = contest.tournament.with_result(number, place, result)
    every = tuple(map(tuple, boards))
    return replace(room, event=replace(contest, tournament=tournament, boards=every))


def with_results(room: Room) -> Room:
    """Takes in the results of the tables that have finished."""
    if not isinstance(contest := room.event, RoomTournament):
        return room
    matches = zip(contest.boards[-1], contest.tournament.rounds[-1], strict=False)
    for place, (board, one) in enumerate(matches, 1):
        summary = room.summaries[board.table]
        if one.is_open and summary.status == "over" and "stop" not in summary.exits.values():
            result = PairingResult(summary.scores, tuple(sorted(summary.exits)))
            settled = replace(board, rated="forfeit" not in summary.exits.values())
            room = with_match(room, len(contest.boards), place, settled, result)
    return room


def with_attendance(room: Room) -> Room:
    """Enters latecomers, withdraws those who have left, and forfeits their open matches.

    Once the tournament is over, people can come and go without changing it.
    """
    if not isinstance(contest := room.event, RoomTournament) or contest.is_over:
        return room
    room = _with_teams(room, contest)
    tournament = _enrolled(contest.tournament, _present(room, contest.by_teams))
    gone = tournament.withdrawn | tournament.disqualified
    for board, one in zip(contest.boards[-1], tournament.rounds[-1], strict=False):
        seats = tuple(seat for seat, entrant in enumerate(one.entrants) if entrant in gone)
        if seats and one.is_open:
            room = room.with_effects(ForfeitSeats(board.table, seats))
    return with_entrants(room, tournament)


def _with_teams(room: Room, contest: RoomTournament) -> Room:
    """Records the teams. Where teams share seats, a member with no team joins the smallest."""
    for member in room.present if contest.by_teams else ():
        if member.team is None:
            sizes = {team: len(room.crew(team)) for team in contest.tournament.active}
            room = room.with_member(member, team=min(sizes, key=sizes.__getitem__, default=None))
    teams = {member.id: member.team for member in room.members.values() if member.team}
    crews = dict(contest.crews)
    for member in room.present if contest.by_teams else ():
        if member.team and member.id not in (crew := crews.get(member.team, ())):
            crews[member.team] = (*crew, member.id)
    return replace(room, event=replace(contest, teams=teams, crews=crews))


def _present(room: Room, by_teams: bool) -> list[str]:
    entrants = (member.team if by_teams else member.id for member in room.present)
    return [entrant for entrant in dict.fromkeys(entrants) if entrant]


def _enrolled(tournament: Tournament, present: list[str]) -> Tournament:
    """Withdraws the entrants who are not present, and enters latecomers while rounds remain."""
    gone = set(tournament.entrants) - set(present)
    is_shut = len(tournament.rounds) == tournament.length or tournament.format == "knockout"
    late = [] if is_shut else [one for one in present if one not in tournament.entrants]
    # A latecomer who goes again before being paired leaves no trace, unless they are disqualified.
    paired = {entrant for one in tournament.pairings() for entrant in one.entrants}
    unseen = gone - paired - tournament.disqualified
    entrants = (*(one for one in tournament.entrants if one not in unseen), *late)
    return replace(tournament, entrants=entrants, withdrawn=frozenset(gone - unseen))
