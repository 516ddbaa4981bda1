"""Caches the coach's latest reviews in the browser's store, and keeps the grades of all."""

from collections.abc import Collection
from dataclasses import asdict

from fewest.coach.protocol import REVIEW_EDITION
from fewest.core.stored_messages import from_stored, to_stored
from fewest.play.grading import GameKey, Grade, GradedReview
from fewest.static_site.worker.storage.entries import Transaction, transact
from fewest.static_site.worker.storage.formats import REVIEW, REVIEW_ORDER, TABLE_GRADES
from fewest.static_site.worker.storage.table_records import Record
from fewest.static_site.worker.storage.tables import BrowserTables

REVIEWS_KEPT = 200


def _name(key: GameKey) -> str:
    return f"{key.table}/{key.number}/{key.seat}"


def _review_in(record: Record | None) -> GradedReview | None:
    if record is None or record["edition"] != REVIEW_EDITION:
        return None
    return GradedReview(from_stored(record["fields"]), Grade(**record["grade"]))


def _grades_in(table_id: str, record: Record | None) -> dict[GameKey, Grade]:
    if record is None or record["edition"] != REVIEW_EDITION:
        return {}
    return {GameKey(table_id, n, seat): Grade(**grade) for n, seat, grade in record["grades"]}


class BrowserReviews(BrowserTables):
    async def find_review(self, key: GameKey, /) -> GradedReview | None:
        return _review_in(await REVIEW.get(self._store, _name(key)))

    async def grades_at(self, table_ids: Collection[str], /) -> dict[GameKey, Grade]:
        grades: dict[GameKey, Grade] = {}
        for table_id, record in (await TABLE_GRADES.get_some(self._store, table_ids)).items():
            grades |= _grades_in(table_id, record)
        return grades

    async def keep_review(self, key: GameKey, review: GradedReview, /) -> None:
        async def keep(transaction: Transaction) -> None:
            await self._require_table(transaction, key.table)
            stored = _review_in(await transaction.get(REVIEW, _name(key)))
            kept = stored if stored and stored.grade.is_final else review
            record = {"edition": REVIEW_EDITION, **to_stored(asdict(kept))}
            transaction.put(REVIEW, _name(key), record)
            await _keep_grade(transaction, key, kept.grade)
            await self._drop_oldest(transaction, _name(key))

        await transact(self._store, keep)

    async def _drop_oldest(self, transaction: Transaction, newest: str) -> None:
        if (names := await transaction.get(REVIEW_ORDER)) is None:
            names = list(REVIEW.read_all(await self._store.scan(REVIEW.prefix)))
        names = [*(name for name in names if name != newest), newest]
        for name in names[:-REVIEWS_KEPT]:
            await transaction.get(REVIEW, name)  # This refuses one of a newer format.
            transaction.delete(REVIEW, name)
        transaction.put(REVIEW_ORDER, "", names[-REVIEWS_KEPT:])


async def _keep_grade(transaction: Transaction, key: GameKey, grade: Grade) -> None:
    grades = _grades_in(key.table, await transaction.get(TABLE_GRADES, key.table))
    if key not in grades or not grades[key].is_final:
        grades[key] = grade
        rows = [[one.number, one.seat, asdict(grade)] for one, grade in grades.items()]
        transaction.put(TABLE_GRADES, key.table, {"edition": REVIEW_EDITION, "grades": rows})
