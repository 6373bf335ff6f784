"""Reads an upload where it delays nobody. For a large one, the sandbox runs this file.

A thread is not enough: while it computes, the event loop waits its turn after every system call.
"""

import os
import pkgutil
import sys
from pathlib import Path

from msgspec import msgpack

from bot.core import sandbox
from bot.imports.readers import reading, records, workbooks
from bot.imports.readers.cells import Reading
from bot.imports.readers.importer import Importers
from rules.core.errors import IllegalError, RefusalError
from rules.core.facts import Fact

SMALL = 2**15
"""Up to this many bytes are read in much less time than a process takes to start."""
_SECONDS = 60


def read(data: bytes, importers: Importers, *, japanese: bool) -> Reading:
    """Read a file as `reading.read` does. This blocks, so call it in a thread."""
    if workbooks.text_size(data) <= SMALL:
        return reading.read(data, importers, japanese=japanese)
    asked = msgpack.encode((data, [importer.address for importer in importers], japanese))
    try:
        answer = sandbox.run(Path(__file__), asked, _SECONDS)
    except sandbox.TooCostly:
        raise IllegalError("error-import-costly") from None
    found, refusal = msgpack.decode(answer, type=tuple[Reading, Fact | None])
    if refusal:
        raise IllegalError(refusal.kind, **refusal.values)
    return found


def _answer(asked: bytes) -> tuple[Reading, Fact | None]:
    data, addresses, japanese = msgpack.decode(asked, type=tuple[bytes, list[str], bool])
    importers = [pkgutil.resolve_name(address) for address in addresses]
    try:
        found = reading.read(data, importers, japanese=japanese)
        # A record that is slow to make into a sheet breaks a limit, and so is refused here.
        list(records.sheets_of(found.records, importers, Reading()))
    except RefusalError as refusal:
        return Reading(), refusal.fact
    return found, None


if __name__ == "__main__":
    if sys.platform != "win32":
        # On a host with one core, the bot's own work comes first.
        os.nice(10)
    sys.stdout.buffer.write(msgpack.encode(_answer(sys.stdin.buffer.read())))
