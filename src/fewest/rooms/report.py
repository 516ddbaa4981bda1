"""What a class has not understood, from the coach's reviews of its games."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from fewest import api
from fewest.games.course import course
from fewest.learn.progress import GradedGame
from fewest.play.grading import GameKey, Grade, PlayedGame, coach_at, game_at, graded
from fewest.play.table import Table
from fewest.rooms import challenges
from fewest.rooms.events import Challenge
from fewest.rooms.room import Room


@dataclass(frozen=True)
class ReviewedGame:
    """One graded game of a member or a team."""

    entrant: str
    seat: int
    result: GradedGame

    @property
    def key(self) -> GameKey:
        return GameKey(self.result.table, self.result.number, self.seat)

    @property
    def review(self) -> str:
        return f"/tables/{self.result.table}/review?game={self.result.number}&seat={self.seat}"


@dataclass(frozen=True)
class Trouble:
    """One kind of mistake in one game, and who made it."""

    game: str
    fault: str
    title: str
    times: int
    games: int
    """In how many games it happened, of the `out_of` that were played."""
    out_of: int
    who: list[str]
    example: str
    """The address of the review of the game that has the most of it."""
    lesson: str | None


@dataclass(frozen=True)
class Pupil:
    name: str
    games: int
    accuracy: float
    trouble: str | None
    review: str
    estimated: bool
    """Whether the accuracy rests on estimates."""


@dataclass(frozen=True)
class NoAttempt:
    """Those who count in a challenge, but made no move, try or step in it."""

    event: int
    title: str
    who: list[str]


@dataclass(frozen=True)
class ClassReport:
    games: int
    troubles: list[Trouble]
    people: list[Pupil]
    waiting: int
    """How many finished tables the coach has still to look at."""
    no_attempts: list[NoAttempt]


def games_at(table: Table) -> list[PlayedGame]:
    """Each player's games at the table, or none if the game has no coach.

    Unfinished games count too, because those who were stuck have the most to show.
    """
    match, found = table.match, list[PlayedGame]()
    if (coach := coach_at(table)) is None:
        return []
    for seat, (sitter, _, _) in enumerate(table.seats):
        has_stand_in = len(table.seats) > 2 and table.exits.get(seat, "stop") != "stop"
        if sitter and not has_stand_in:
            found += [
                game_at(table, number, seat)
                for number, state in enumerate(match.states, 1)
                if seat in coach.graded_seats(state) and (number < match.number or match.moves > 1)
            ]
    return found


def findings(table: Table, grades: Mapping[GameKey, Grade]) -> list[ReviewedGame]:
    """The results of `games_at`, each with the member or team that played it."""
    return [
        ReviewedGame(sitter.id, game.seat, result)
        for game in games_at(table)
        if (sitter := table.seats[game.seat].player)
        for result in graded([game], grades)
    ]


def report_on(
    room: Room,
    reviews: Sequence[ReviewedGame],
    estimated: Collection[GameKey],
    waiting: int,
    covered: Mapping[int, Challenge],
) -> ClassReport:
    """Lists the most frequent trouble first, and first the people who most need help.

    `covered` holds the challenges that the report covers, by their event numbers.
    """
    reviews = [r for r in reviews if r.entrant in room.teams or room.members[r.entrant].counts]
    by_fault: dict[tuple[str, str], list[ReviewedGame]] = defaultdict(list)
    by_entrant: dict[str, list[ReviewedGame]] = defaultdict(list)
    for one in reviews:
        by_entrant[one.entrant].append(one)
        for fault in one.result.faults:
            by_fault[one.result.game, fault].append(one)
    played = Counter(one.result.game for one in reviews)
    troubles = [
        Trouble(
            game,
            fault,
            _title(game, fault),
            times=sum(one.result.faults[fault] for one in found),
            games=len(found),
            out_of=played[game],
            who=sorted({room.name_of(one.entrant) for one in found}),
            example=max(found, key=lambda one: one.result.faults[fault]).review,
            lesson=next((lesson.id for lesson in course().lessons_on(game, fault)), None),
        )
        for (game, fault), found in by_fault.items()
    ]
    people = [_pupil(room.name_of(entrant), own, estimated) for entrant, own in by_entrant.items()]
    troubles.sort(key=lambda trouble: (-trouble.times, trouble.title))
    people.sort(key=lambda pupil: (pupil.accuracy, pupil.name))
    reviewed = {one.result.table for one in reviews}
    no_attempts = [
        NoAttempt(number, challenge.title, who)
        for number, challenge in covered.items()
        if challenge.ended and (who := _without_attempt(room, challenge, reviewed))
    ]
    return ClassReport(len(reviews), troubles, people, waiting, no_attempts)


def _without_attempt(room: Room, challenge: Challenge, reviewed: set[str]) -> list[str]:
    """The names of those who did nothing in the challenge.

    A count of 0 does not show that alone: naming the secret at once may be an uncounted move.
    Such a table has a review.
    """
    return sorted(
        room.name_of(who)
        for who, mark in challenges.as_counted(room, challenge).marks.items()
        if mark.count == 0 and challenge.tables.get(who) not in reviewed
    )


def _pupil(name: str, own: Sequence[ReviewedGame], estimated: Collection[GameKey]) -> Pupil:
    faults: Counter[str] = Counter()
    for result in (one.result for one in own):
        faults.update({_title(result.game, fault): n for fault, n in result.faults.items()})
    accuracy = round(fmean(one.result.accuracy for one in own), 1)
    weakest = min(own, key=lambda one: one.result.accuracy)
    trouble = max(faults, key=faults.__getitem__, default=None)
    is_estimated = any(one.key in estimated for one in own)
    return Pupil(name, len(own), accuracy, trouble, weakest.review, is_estimated)


def _title(game: str, fault: str) -> str:
    return api.coach(game).fault_names.get(fault, fault)
