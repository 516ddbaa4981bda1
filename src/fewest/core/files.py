"""Writes the files that commands produce."""

import os
from collections.abc import Iterable
from pathlib import Path
from threading import get_ident

from fewest.core.messages import tr
from fewest.core.refusals import Unreadable


def cannot_write(path: object, error: OSError) -> Unreadable:
    return Unreadable(tr("Cannot write {path}: {cause}.", path=path, cause=error.strerror))


def check_writable(path: Path) -> None:
    """Refuses a path that cannot be written, so that long work is not done in vain."""
    try:
        if path.is_dir():
            raise Unreadable(tr("Cannot write {path}: it is a folder.", path=path))
        if not path.parent.is_dir():
            raise Unreadable(
                tr(
                    "Cannot write {path}: there is no folder {folder}.",
                    path=path,
                    folder=path.parent,
                )
            )
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise Unreadable(tr("Cannot write {path}: permission denied.", path=path))
    except OSError as error:
        raise cannot_write(path, error) from None


def write_whole(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Writes a file so that an earlier one of that name survives any failure."""

    def write_to(target: Path) -> None:
        with target.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)

    try:
        if path.exists() and not path.is_file():  # a pipe or a device, which cannot be replaced
            write_to(path)
            return
        target = path.resolve()
        draft = target.with_name(f".fewest-{os.getpid()}-{get_ident()}")
        try:
            write_to(draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from None
