"""The HTTP status of each kind of refusal, which the pages' scripts go by."""

from fewest.core.messages import tr
from fewest.core.refusals import Illegal, Refusal
from fewest.play.requests import NotFound, NotYours, Stale, TooMany
from fewest.service.storage import StorageFailed
from fewest.service.workers import CoachBusy, CoachFailed

AFTER_A_BUG = tr("Fewest could not do that. Every accepted move is safe.")

STATUSES: dict[type[Refusal], int] = {
    NotYours: 403,
    NotFound: 404,
    Stale: 409,
    Illegal: 422,
    TooMany: 429,
    CoachFailed: 503,
    CoachBusy: 429,
    StorageFailed: 503,
}


def status_among(statuses: dict[type[Refusal], int], refusal: Refusal) -> int:
    return next((status for kind, status in statuses.items() if isinstance(refusal, kind)), 400)
