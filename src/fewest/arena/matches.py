"""Plays one match. Each bot has each seat in turn, with the same secrets or deals."""

from collections.abc import Sequence
from dataclasses import dataclass

from fewest.arena.entrants import Entrant
from fewest.arena.forfeits import Forfeit
from fewest.arena.referee import Leg, Referee, run_all
from fewest.play.tournaments.record import PairingResult

PLAY_OFFS = 3


@dataclass(frozen=True)
class PlayedMatch:
    round: int
    bots: tuple[str, ...]
    scores: tuple[int, ...]
    """Each bot's points by the game's own scoring, play-offs included."""
    play_offs: int
    forfeits: tuple[Forfeit, ...]

    @property
    def result(self) -> PairingResult:
        return PairingResult(
            self.scores, tuple(self.bots.index(lost.name) for lost in self.forfeits)
        )


async def play_match(
    referee: Referee, number: int, table: Sequence[Entrant], openings: Sequence[str], decisive: bool
) -> PlayedMatch:
    """Plays a match of round `number`. If it must be `decisive`, tied leaders play off."""
    scores = {entrant.name: 0 for entrant in table}
    forfeits: list[Forfeit] = []
    playing, play_offs = list(table), 0
    while len(playing) > 1:
        gained, lost = await _each_seat_once(referee, playing, openings, f"{number} {play_offs}")
        if lost:
            # The others begin again, so that no score owes anything to a broken bot.
            forfeits += lost.values()
            playing = [entrant for entrant in playing if entrant.name not in lost]
            continue
        scores |= {name: scores[name] + points for name, points in gained.items()}
        top = max(scores[entrant.name] for entrant in playing)
        playing = [entrant for entrant in playing if scores[entrant.name] == top]
        if not decisive or len(playing) == 1 or play_offs == PLAY_OFFS:
            break
        play_offs += 1
        openings = referee.settings.openings(len(openings), f"play-off {play_offs}")
    return PlayedMatch(number, tuple(scores), tuple(scores.values()), play_offs, tuple(forfeits))


async def _each_seat_once(
    referee: Referee, table: list[Entrant], openings: Sequence[str], label: str
) -> tuple[dict[str, int], dict[str, Forfeit]]:
    legs = [Leg(table[n:] + table[:n], openings, f"{label} {n}") for n in range(len(table))]
    scores = {entrant.name: 0 for entrant in table}
    forfeits: dict[str, Forfeit] = {}
    for leg, played in zip(legs, await run_all(map(referee.play, legs)), strict=True):
        for _, state, forfeit in played:
            if forfeit:
                forfeits.setdefault(forfeit.name, forfeit)
            for entrant, points in zip(leg.seats, referee.settings.game.scores(state), strict=True):
                scores[entrant.name] += points
    return scores, forfeits
