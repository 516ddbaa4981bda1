"""The type of a stored field that holds either a message or text that someone typed."""

from typing import Annotated, Any

from fewest.core.stored_messages import from_stored, to_stored


def _read(stored: object) -> str:
    if not isinstance(text := from_stored(stored), str):
        raise ValueError("This is neither text nor a message.")
    return text


class _KeepsMessages:
    """Tells Pydantic, which the rooms do not import, how to store the field."""

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> dict[str, Any]:
        return {
            "type": "function-plain",
            "function": {"type": "no-info", "function": _read},
            "serialization": {"type": "function-plain", "function": to_stored},
            "json_schema_input_schema": {"type": "any"},
        }


Wording = Annotated[str, _KeepsMessages()]
