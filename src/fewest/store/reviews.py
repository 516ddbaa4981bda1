"""Stores the coach's reviews as a cache. One of another edition is as good as none."""

from collections.abc import Collection
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, select

from fewest.coach.protocol import REVIEW_EDITION
from fewest.core.stored_messages import from_stored, to_stored
from fewest.play.grading import GameKey, Grade, GradedReview
from fewest.store.schema import reviews
from fewest.store.upserts import add_once

_CONTENT = TypeAdapter(GradedReview)
_IS_CURRENT = reviews.c.edition == REVIEW_EDITION


def _columns(key: GameKey) -> dict[str, Any]:
    return {"table_id": key.table, "number": key.number, "seat": key.seat}


def find(connection: Connection, key: GameKey) -> GradedReview | None:
    query = select(reviews.c.content).filter_by(**_columns(key)).where(_IS_CURRENT)
    content = connection.scalar(query)
    return None if content is None else _CONTENT.validate_python(from_stored(content))


def grades_at(connection: Connection, table_ids: Collection[str]) -> dict[GameKey, Grade]:
    """The grade of each review at these tables, without the rest of the review."""
    query = select(reviews.c.table_id, reviews.c.number, reviews.c.seat, reviews.c.content["grade"])
    rows = connection.execute(query.where(reviews.c.table_id.in_(table_ids), _IS_CURRENT))
    return {GameKey(table, number, seat): Grade(**grade) for table, number, seat, grade in rows}


def keep(connection: Connection, key: GameKey, review: GradedReview) -> None:
    """Stores the review, unless a final one of this edition is there already."""
    is_final = reviews.c.content["grade", "is_final"].as_boolean()
    connection.execute(delete(reviews).filter_by(**_columns(key)).where(~_IS_CURRENT | ~is_final))
    content = _CONTENT.dump_python(
        GradedReview(to_stored(review.fields), review.grade), mode="json"
    )
    add_once(connection, reviews, **_columns(key), edition=REVIEW_EDITION, content=content)
