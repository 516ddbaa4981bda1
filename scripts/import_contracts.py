"""A kind of contract for import-linter: some modules reach nothing but the standard library."""

import sys
from typing import Any

import grimp
from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """No chain of imports leads from `source_modules` to another distribution.

    Imports for type checking alone do not count. Nor do `lazy_imports`, which a function makes
    when it is called, nor `allowed_imports`.
    """

    source_modules: Any = fields.SetField(subfield=fields.StringField())
    lazy_imports: Any = fields.SetField(subfield=fields.StringField())
    allowed_imports: Any = fields.SetField(subfield=fields.StringField(), default=set())

    def check(self, graph: grimp.ImportGraph, verbose: bool, **kwargs: Any) -> ContractCheck:
        roots = self.session_options["root_packages"]
        graph = grimp.build_graph(
            *roots,
            include_external_packages=True,
            exclude_type_checking_imports=True,
            cache_dir=None,
        )
        for exception in {*self.lazy_imports, *self.allowed_imports}:
            importer, imported = exception.split(" -> ")
            graph.remove_import(importer=importer, imported=imported)
        outside = {name.partition(".")[0] for name in graph.modules}
        outside -= {*sys.stdlib_module_names, *roots}
        sources = {m for one in self.source_modules for m in graph.find_matching_modules(one)}
        chains = [
            " -> ".join(chain)
            for source in sorted(sources)
            for package in sorted(outside)
            if (chain := graph.find_shortest_chain(source, package, as_packages=True))
        ]
        return ContractCheck(kept=not chains, metadata={"chains": chains})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for chain in check.metadata["chains"]:
            output.print_error(chain)
