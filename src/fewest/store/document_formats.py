"""Each kind of JSON document in the database, with the steps that upgrade its older versions.

To add, rename or remove a stored field, append a step to every format that holds the field. That
raises the format's version. A released step is never changed.
"""

from fewest.core.messages import trc
from fewest.learn.progress import GradedGame
from fewest.play.summary import TableSummary
from fewest.rooms.assignments import Assignment, Work
from fewest.rooms.events import RoomEvent
from fewest.rooms.report import ReviewedGame
from fewest.rooms.room import RoomContent
from fewest.store.documents import DocumentFormat, Json


def _unchanged(content: Json) -> Json:
    return content


def _event_to_1(event: Json) -> Json:
    """Adds the keys that the first release did not write, with values that keep its results."""
    if event["kind"] != "tournament":
        return {"teams": None} | event
    boards = [[{"rated_by_duels": False} | one for one in played] for played in event["boards"]]
    added = {"crews": {}, "waits_for_absent": False, "keeps_old_scoring": True}
    return added | event | {"boards": boards}


def _room_to_1(room: Json) -> Json:
    """Adds the keys that the first release did not write."""
    added = {"former": None, "forgotten": False}
    return room | {
        "members": {key: added | member for key, member in room["members"].items()},
        "orders": [{"payer": None} | order for order in room["orders"]],
        "event": room["event"] and _event_to_1(room["event"]),
    }


def _room_to_2(room: Json) -> Json:
    """From version 2, a title, a name or a line of the log may be a message. Old ones stay text."""
    return room | {"language": None}


def _member_to_3(member: Json) -> Json:
    kept = {key: value for key, value in member.items() if key != "player"}
    return kept | {"players": [member["player"]] if member["player"] else [], "code_hash": None}


def _room_to_3(room: Json) -> Json:
    """From version 3, a member may have a pupil code, and with it several devices."""
    return room | {"members": {key: _member_to_3(one) for key, one in room["members"].items()}}


ROOM = DocumentFormat[RoomContent](
    trc("stored document", "room"), RoomContent, [_room_to_1, _room_to_2, _room_to_3]
)
PAST_EVENT = DocumentFormat[RoomEvent](
    trc("stored document", "event"), RoomEvent, [_event_to_1, _unchanged]
)
TABLE_SUMMARY = DocumentFormat[TableSummary](
    trc("stored document", "table summary"), TableSummary, [_unchanged]
)
REVIEWED_GAME = DocumentFormat[ReviewedGame](
    trc("stored document", "reviewed game"), ReviewedGame, [_unchanged]
)
GRADED_GAME = DocumentFormat[GradedGame](
    trc("stored document", "graded game"), GradedGame, [_unchanged]
)
ASSIGNMENT = DocumentFormat[Assignment](
    trc("stored document", "assignment"), Assignment, [_unchanged]
)
WORK = DocumentFormat[Work](trc("stored document", "work"), Work, [_unchanged])
