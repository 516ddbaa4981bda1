"""Keeps the messages in JSON data translatable while it is stored."""

from typing import Any

from fewest.core.messages import FORMS, Message

_KEY = "@message"


def to_stored(data: Any) -> Any:
    """Each message becomes `{"@message": [form, *parts]}`."""
    if isinstance(data, Message):
        return {_KEY: [data.form, *to_stored(data.parts)]}
    if isinstance(data, dict):
        return {key: to_stored(value) for key, value in data.items()}
    return list(map(to_stored, data)) if isinstance(data, list | tuple) else data


def from_stored(data: Any) -> Any:
    """Undoes `to_stored`. Plain text stays as it is, and a damaged message raises `ValueError`."""
    if isinstance(data, list):
        return list(map(from_stored, data))
    if not isinstance(data, dict):
        return data
    if _KEY not in data:
        return {key: from_stored(value) for key, value in data.items()}
    try:
        form, *parts = from_stored(data[_KEY])
        return Message(FORMS[FORMS.index(form)], *parts)
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError("A stored message is damaged.") from error
