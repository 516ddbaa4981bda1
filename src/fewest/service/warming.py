"""Gets a coach ready while a game is played, so that the first hint or review need not wait."""

from functools import partial
from random import Random

from fewest import api, games
from fewest.coach.protocol import coach_effort
from fewest.core.game import HOUSE
from fewest.core.match import Match
from fewest.core.options import Given, Options
from fewest.service.workers import Job, Workers

REHEARSAL_SECONDS = 0.5


def warm_up(workers: Workers, game: str, given: Given) -> None:
    """Starts loading the coach, once for each game in each lane."""
    manifest = games.find(game)
    coach, options = manifest.coach, manifest.rules.settle(given)
    if coach is None or manifest.why_uncoached(options):
        return
    effort = coach_effort(coach, options)
    # A coach's own warm-up knows only the default board, which may need no compiled solver.
    is_like_default = effort == coach_effort(coach, manifest.rules.settle({}))
    work = partial(api.warm_up, game) if is_like_default else partial(_rehearse, game, options)
    workers.prepare(Job(work, "background", effort, ("warm up", manifest.id, effort)))


def _rehearse(game: str, options: Options) -> None:
    """Reviews a game between easy players, which loads all that a real review will."""
    coach, bot, random = api.coach(game), games.bot(game, "easy"), Random(0)
    match = Match.start(coach.rules, options)
    while not match.is_over:
        if (seat := match.to_move[0]) == HOUSE:
            match = match.play(seat, match.game.house_move(match.state, random))
        else:
            match = match.play(seat, bot(match.view(seat), random))
    coach.review(match.state, coach.graded_seats(match.state)[0], REHEARSAL_SECONDS)
