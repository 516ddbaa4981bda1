"""Refusals are written as messages. Pages and PDFs are checked in the pseudo-language instead."""

import ast
import re

from scripts.translations.extracting import PACKAGE

FOR_PROGRAMMERS = {"agents", "arena", "env", "envs", "evals", "replies.py", "scoring.py"}


def refusal_names(nodes):
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    bases = {one.name: set(map(ast.unparse, one.bases)) for one in classes}
    names = {"Refusal"}
    while more := {name for name in bases if bases[name] & names} - names:
        names |= more
    return names


def is_plain_text(node):
    if isinstance(node, ast.IfExp):
        return is_plain_text(node.body) or is_plain_text(node.orelse)
    is_cast = isinstance(node, ast.Call) and ast.unparse(node.func) == "str"
    is_literal = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return is_cast or is_literal or isinstance(node, ast.JoinedStr | ast.BinOp)


def test_no_refusal_is_raised_with_plain_text():
    paths = [path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py")]
    files = {path: list(ast.walk(ast.parse((PACKAGE / path).read_bytes()))) for path in paths}
    names = refusal_names(node for nodes in files.values() for node in nodes)
    assert {"Illegal", "Unreadable", "Contradiction"} < names
    found = [
        f"{path}:{node.lineno}"
        for path, nodes in files.items()
        if not FOR_PROGRAMMERS & {*path.parts}
        for node in nodes
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names
        if any(map(is_plain_text, node.args[:1]))
    ]
    assert found == []


def test_no_colon_or_semicolon_is_put_between_texts_outside_a_message():
    """French has a space before each."""
    joins = {
        "py": r'joined\(.*, "[:;] "\)',
        "html": r'\}\}[:;] \{\{|joined\("[:;] "\)',
        "js": r'\}[:;] (\$\{|`)|(?<!split\()(?<!clauses", )"[:;] "[,)]',
    }
    found = [
        f"{path.relative_to(PACKAGE)}: {join[0]}"
        for kind, pattern in joins.items()
        for path in PACKAGE.rglob(f"*.{kind}")
        if "compiled" not in path.parts
        for join in re.finditer(pattern, path.read_text(encoding="utf-8"))
    ]
    assert found == []
