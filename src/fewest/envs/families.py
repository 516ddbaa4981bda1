"""Groups the guessing games by Gymnasium id. Variants, which share a package, share an id."""

import gymnasium

from fewest import games
from fewest.core.guessing import GuessingGame
from fewest.core.messages import any_of
from fewest.core.options import Given
from fewest.core.refusals import Unreadable
from fewest.games.manifest import Manifest


def _variants(game: Manifest) -> list[Manifest]:
    return [one for one in games.manifests().values() if one.package == game.package]


def register_families() -> None:
    """Register each family that has an `env` part, under the id of its first game."""
    for game in games.manifests().values():
        if isinstance(game.rules, GuessingGame) and game.env and game is _variants(game)[0]:
            gymnasium.register(
                f"fewest/{game.id.title().replace('-', '')}-v0",
                entry_point="fewest.envs.single:GuessingEnv",
                vector_entry_point="fewest.envs.vector:vector_env" if game.env.batch else None,
                kwargs={"family": game.id},
            )


def choose_variant(family: str, name: str | None, given: Given) -> Manifest:
    """Return the family's game of that name or, with no name, the one whose options were given."""
    variants = _variants(games.find(family))
    if name is None:
        return max(variants, key=lambda game: sum(o.name in given for o in game.rules.options))
    if (named := games.find(str(name))) not in variants:
        ids = any_of([game.id for game in variants])
        raise Unreadable(f"This environment plays {ids}, not {named.id}.")
    return named
