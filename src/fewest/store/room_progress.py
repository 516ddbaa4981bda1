"""Copies a member's progress in a puzzle or lesson challenge to their new phone.

Puzzles and lessons are stored for each player, but a challenge's mark belongs to the member.
"""

from sqlalchemy import Connection, delete, select

from fewest.rooms.effects import CopyProgress
from fewest.store.schema import lesson_steps, puzzle_attempts
from fewest.store.upserts import add_once


def copy(connection: Connection, effect: CopyProgress) -> None:
    """Copies only as much as the mark counts, since the old phone may have played on since."""
    if effect.kind == "lesson":
        _copy_steps(connection, effect)
    else:
        _copy_attempt(connection, effect)


def _copy_steps(connection: Connection, effect: CopyProgress) -> None:
    passed = select(lesson_steps.c.step).filter_by(player_id=effect.giver, lesson=effect.subject)
    for step in connection.scalars(passed.order_by("step").limit(effect.mark.count)).all():
        add_once(connection, lesson_steps, player_id=effect.heir, lesson=effect.subject, step=step)


def _copy_attempt(connection: Connection, effect: CopyProgress) -> None:
    """The member's attempt replaces any that the new phone has made by itself."""
    mark, key = effect.mark, {"player_id": effect.heir, "puzzle_id": effect.subject}
    old = select(puzzle_attempts.c.tries).filter_by(
        player_id=effect.giver, puzzle_id=effect.subject
    )
    if (tries := connection.scalar(old)) is None:
        return
    outcome = "solved" if mark.solved else "missed" if mark.done else "open"
    connection.execute(delete(puzzle_attempts).filter_by(**key))
    add_once(connection, puzzle_attempts, **key, tries=tries[: mark.count], outcome=outcome)
