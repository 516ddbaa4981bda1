"""Keeps finished subproblems, so that an interrupted search goes on where it stopped.

The file is JSON lines, and is only ever appended to. The first line names the board; each later
one is `[CRC-32 of the record, record]`. docs/mastermind-engine.md describes the record.
"""

import json
import zlib
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from fewest.core.messages import joined, tr
from fewest.core.refusals import Unreadable, quoted
from fewest.games.mastermind.solver.codes.encoding import CodeShape
from fewest.games.mastermind.solver.jobs.subproblems import Subproblem, SubproblemSolver, Subtotal
from fewest.games.mastermind.solver.plans import COLUMNS
from fewest.games.mastermind.solver.search.searcher import SearchMode

FORMAT = 1
_KIND = "fewest-mastermind-checkpoint"
_HEADER_BYTES = 1000


class Checkpoint:
    """The results in one checkpoint file. Without a path, nothing is kept."""

    def __init__(self, shape: CodeShape, path: Path | None = None) -> None:
        self.path = path
        self.damaged_lines = 0
        self.reused = 0
        self._results: dict[tuple[object, ...], Subtotal] = {}
        if path is None:
            return
        try:
            self._load(path, header={"kind": _KIND, "format": FORMAT, **asdict(shape)})
        except OSError as error:
            raise Unreadable(
                tr("Cannot use {path} as a checkpoint: {cause}.", path=path, cause=error.strerror)
            ) from None

    def find(self, subproblem: Subproblem) -> Subtotal | None:
        known = self._results.get((subproblem.clues, subproblem.method, subproblem.guess))
        if known is None:
            return None
        if known.total < subproblem.limit and not (
            known.exact and (known.plan is not None or not subproblem.wants_plan)
        ):
            return None
        self.reused += 1
        return known

    def find_or_solve(self, subproblem: Subproblem, solver: SubproblemSolver) -> Subtotal:
        """Solves the subproblem on this thread if it is new. Its plan is kept only if wanted."""
        if known := self.find(subproblem):
            return known
        result = solver.solve(subproblem)
        kept = result if subproblem.wants_plan else Subtotal(result.total, result.exact)
        self.add(subproblem, kept)
        return kept

    def add(self, subproblem: Subproblem, result: Subtotal) -> None:
        if self.path is None:
            return
        method = subproblem.method
        record = {
            "clues": subproblem.clues,
            "method": method if isinstance(method, str) else [*vars(method).values()],
            "guess": subproblem.guess,
            "total": result.total,
            "exact": result.exact,
            "plan": None if result.plan is None else result.plan.ravel().tolist(),
        }
        text = _compact(record)
        try:
            with self.path.open("ab") as file:
                file.write(b"[%d,%s]\n" % (zlib.crc32(text), text))
        except OSError as error:
            raise Unreadable(
                tr(
                    "Cannot write the checkpoint {path}: {cause}.",
                    path=self.path,
                    cause=error.strerror,
                )
            ) from None

    def _load(self, path: Path, header: dict[str, Any]) -> None:
        if path.exists() and not path.is_file():
            raise Unreadable(tr("Cannot use {path} as a checkpoint: it is not a file.", path=path))
        with path.open("a+b") as file:
            file.seek(0)
            line = file.readline(_HEADER_BYTES)
            if not line:
                file.write(_compact(header) + b"\n")
                return
            _check_header(path, line, header)
            for line in file:
                if line.strip():
                    self._read(line)
            if not line.endswith(b"\n"):
                file.write(b"\n")

    def _read(self, line: bytes) -> None:
        try:
            check, record = json.loads(line)
            if check != zlib.crc32(_compact(record)):
                raise ValueError
            method, plan = record["method"], record["plan"]
            method = method if isinstance(method, str) else SearchMode(*method)
            name = (tuple(map(tuple, record["clues"])), method, record["guess"])
            plan = None if plan is None else np.array(plan, np.int64).reshape(-1, COLUMNS)
            result = Subtotal(record["total"], record["exact"], plan)
        except (ValueError, TypeError, KeyError, RecursionError):
            self.damaged_lines += 1
            return
        self._results[name] = max(self._results.get(name, result), result, key=_worth)


def _worth(result: Subtotal) -> tuple[bool, bool, int]:
    return result.exact, result.plan is not None, result.total


def _compact(content: object) -> bytes:
    return json.dumps(content, separators=(",", ":"), sort_keys=True).encode()


def _check_header(path: Path, line: bytes, wanted: dict[str, Any]) -> None:
    try:
        found = json.loads(line)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict) or found.get("kind") != _KIND:
        fault = tr("{path} is not a checkpoint, or its first line is damaged.", path=path)
    elif found.get("format") != FORMAT:
        fault = tr(
            "{path} has format {found}; this version reads format {known}.",
            path=path,
            found=quoted(found.get("format")),
            known=FORMAT,
        )
    elif found != wanted:
        fault = tr(
            "{path} is a checkpoint for {found}, not for {wanted}.",
            path=path,
            found=_board(found),
            wanted=_board(wanted),
        )
    else:
        return
    raise Unreadable(joined([fault, tr("It was left as it is; name another file.")]))


def _board(header: dict[str, Any]) -> str:
    size = {name: str(header.get(name)) for name in ("pegs", "colours")}  # They may be anything.
    if header.get("repeats"):
        return tr("{pegs} pegs and {colours} colours", **size)
    return tr("{pegs} pegs and {colours} colours without repeats", **size)
