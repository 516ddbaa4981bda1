"""Writes the site into a folder, over an earlier one, and touches nothing else there."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fewest.core.files import write_whole
from fewest.core.messages import tr
from fewest.core.refusals import Unreadable

FILE_LIST = "fewest-site.json"
"""Lists what was written, so that the next build knows what it may replace or remove."""


def prepare_folder(out: Path) -> None:
    """Refuses a folder that cannot take the site, so that the long work is not done in vain."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        others = [one.name for one in out.iterdir() if one.name[0] != "." and one.name != "CNAME"]
    except FileExistsError:
        raise Unreadable(
            tr("Cannot write the site to {folder}: it is not a folder.", folder=out)
        ) from None
    except OSError as error:
        raise Unreadable(
            tr("Cannot write the site to {folder}: {cause}.", folder=out, cause=error.strerror)
        ) from None
    if others and FILE_LIST not in others:
        raise Unreadable(
            tr("{folder} holds other files. Name an empty folder, or an earlier site.", folder=out)
        )
    _write_list(out, _listed(out))


def write_files(out: Path, files: Mapping[str, bytes]) -> None:
    """The files are written in their order, so the folder can be served meanwhile."""
    earlier = _listed(out)
    _write_list(out, earlier | set(files))
    try:
        for path, content in files.items():
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            write_whole(out / path, content)
        for path in earlier - set(files):
            _remove(out, path)
    except OSError as error:
        raise Unreadable(
            tr("Cannot write the site to {folder}: {cause}.", folder=out, cause=error.strerror)
        ) from None
    _write_list(out, set(files))


def _listed(out: Path) -> set[str]:
    try:
        paths = set(json.loads((out / FILE_LIST).read_bytes())["files"])
        return {path for path in paths if (out / path).resolve().is_relative_to(out.resolve())}
    except FileNotFoundError:
        return set()
    except (OSError, ValueError, LookupError, TypeError):
        raise Unreadable(
            tr("{file} is damaged. Name an empty folder.", file=out / FILE_LIST)
        ) from None


def _write_list(out: Path, paths: set[str]) -> None:
    write_whole(out / FILE_LIST, json.dumps({"files": sorted(paths)}, indent=0).encode())


def _remove(out: Path, path: str) -> None:
    (out / path).unlink(missing_ok=True)
    with suppress(OSError):  # The folder still holds something.
        for folder in Path(path).parents[:-1]:
            (out / folder).rmdir()
