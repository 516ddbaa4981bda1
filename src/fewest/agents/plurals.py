"""Plurals for prompts and pictures, which are always in English."""


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if abs(number) == 1 else many or one + 's'}"
