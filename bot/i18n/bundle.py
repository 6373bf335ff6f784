"""Fluent's files, with each message parsed when it is first needed.

Parsing them all would slow every start, and hold megabytes of messages that are never said.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

# In Fluent, only a message or a term can put a name and an equals sign at the start of a line.
_ENTRY = re.compile(r"^(?=(-?[a-zA-Z][\w-]*) *=)", re.MULTILINE)


class _References(Visitor):
    def __init__(self, resource: ast.Resource) -> None:
        self.names: list[str] = []
        self.visit(resource)

    def generic_visit(self, node: ast.BaseNode) -> None:
        if isinstance(node, ast.MessageReference):
            self.names.append(node.id.name)
        elif isinstance(node, ast.TermReference):
            self.names.append(f"-{node.id.name}")
        super().generic_visit(node)


class Bundle:
    def __init__(self, language: str, paths: Iterable[Path]) -> None:
        # Isolation marks are invisible, and break mentions.
        self._fluent = FluentBundle([language], use_isolating=False)
        self._unparsed: dict[str, str] = {}
        for path in paths:
            parts = _ENTRY.split(path.read_text(encoding="utf-8"))
            self._unparsed.update(zip(parts[1::2], parts[2::2], strict=True))

    def holding(self, name: str) -> FluentBundle:
        """Return Fluent's bundle, with this message in it if it exists, and all that it uses."""
        if name in self._unparsed:
            self._parse(name)
        return self._fluent

    def _parse(self, name: str) -> None:
        needed, parsed = [name], set()
        while needed:
            name = needed.pop()
            if name not in parsed and (source := self._unparsed.get(name)):
                resource = FluentParser(with_spans=False).parse(source)
                self._fluent.add_resource(resource)
                needed += _References(resource).names
                parsed.add(name)
        # They are struck off last, so that no other thread finds one whose references are missing.
        for name in parsed:
            self._unparsed.pop(name, None)
