"""Finds the sort in a pupil's file, whatever test code stands round it."""

import __future__

import ast
import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from fewest.core.messages import all_of, joined, tr
from fewest.games.sorting.own_sorts.watching import Failure, Fault, Watched, in_one_line

_MODULE = "pupil_file"
_NAMES_SHOWN = 5


class PupilFile:
    def __init__(self, path: Path, name: str) -> None:
        self.source, self._path, self._name = str(path), path, name
        self.earlier_failure: str | None = None
        """A sentence about the first line outside the sort that failed on a name or an import."""

    @cached_property
    def sort(self) -> Callable[[list[Any]], object]:
        module = self._run()
        found: Any = module
        for part in self._name.split("."):
            found = getattr(found, part, None)
        if not callable(found):
            raise Fault(self._missing(module))
        try:
            with suppress(ValueError):  # Compiled code may have no signature.
                inspect.signature(found).bind([])
        except TypeError:
            raise Fault(
                tr(
                    "must let {name} be called with the list alone, as in {name}(items). Give any "
                    "other parameter a default, or move it to a second function.",
                    name=self._name,
                )
            ) from None
        sort: Callable[[list[Any]], object] = found
        return sort

    def _missing(self, module: ModuleType) -> str:
        own = [
            name
            for name, value in vars(module).items()
            if inspect.isfunction(value) and value.__module__ == _MODULE
        ]
        missing = tr("has no function {name}. Start one with def {name}(items):", name=self._name)
        if own:
            missing = tr(
                "has no function {name}, only {others}. Give that name to the one that sorts.",
                name=self._name,
                others=all_of(own[:_NAMES_SHOWN]),
            )
        return joined([missing, self.earlier_failure])

    def _run(self) -> ModuleType:
        """Runs each top-level statement apart, and passes over one that fails, asks or loops."""
        sys.modules[_MODULE] = module = ModuleType(_MODULE)
        module.__file__ = self.source
        # Last, so that a classmate's random.py or heapq.py does not replace the library's.
        sys.path.append(str(self._path.parent))
        sys.dont_write_bytecode = True
        for statement in self._statements():
            thread = Watched(partial(exec, statement, vars(module)), self.source)
            thread.start()
            try:
                thread.next_report()
            except Fault:
                pass
            except Failure as failure:
                if isinstance(failure.error, ImportError | NameError) and not self.earlier_failure:
                    self.earlier_failure = tr(
                        "Before that, line {line} failed with “{error}”.",
                        line=str(failure.line),
                        error=in_one_line(failure.error),
                    )
        return module

    def _statements(self) -> list[CodeType]:
        text = self._text()
        try:
            whole = compile(text, self.source, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise Fault(
                tr(
                    "is not valid Python at line {line}: {cause}.",
                    line=str(error.lineno or 1),
                    cause=error.msg.rstrip("."),
                )
            ) from None
        flags = whole.co_flags & __future__.annotations.compiler_flag
        return [
            compile(ast.Module([statement], []), self.source, "exec", flags, dont_inherit=True)
            for statement in ast.parse(text).body
        ]

    def _text(self) -> str:
        try:
            if "\0" not in (text := decode_source(self._path.read_bytes())):
                return text
        except OSError as error:
            raise Fault(tr("cannot be read: {cause}.", cause=error.strerror)) from None
        except (SyntaxError, UnicodeError):
            pass
        raise Fault(tr("is not text in UTF-8. Save it again with that encoding."))
