"""Which script imports which, so that a page can have them all fetched at once."""

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

PLAIN_ROOT = "/static/"

_IMPORT = re.compile(rb"""^(?:import|(?:import|export)\s[^;"']*\sfrom)\s*["']([^"']+)["']""", re.M)


class ModuleGraph(NamedTuple):
    imports: Mapping[str, Sequence[str]]
    """What each module imports before it runs. All are paths under `/static/`."""

    def with_imports(self, modules: Iterable[str]) -> list[str]:
        """These modules, and then all that they import before they run, nearest first."""
        found = [path for path in dict.fromkeys(modules) if path in self.imports]
        for path in found:
            found += [one for one in self.imports[path] if one in self.imports.keys() - found]
        return found


def module_graph(sources: Mapping[str, bytes]) -> ModuleGraph:
    return ModuleGraph(
        {path: _imports_of(path, body) for path, body in sources.items() if path.endswith(".js")}
    )


def _imports_of(path: str, source: bytes) -> list[str]:
    folder = posixpath.dirname(PLAIN_ROOT + path)
    names = (name.decode(errors="replace") for name in _IMPORT.findall(source))
    addresses = (posixpath.normpath(posixpath.join(folder, name)) for name in names)
    return list(dict.fromkeys(address.removeprefix(PLAIN_ROOT) for address in addresses))
