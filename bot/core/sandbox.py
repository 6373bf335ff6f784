"""Reads an uploaded file in a child process, which is all that a hostile one can crash or delay.

The child runs this file, which sets its limits and then runs the program that it was given.
"""

import runpy
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

SECONDS = 10
MOST_MEMORY = 2**30

_RAISED, _EXHAUSTED = 1, 3


class Unreadable(Exception):
    """The program raised an exception."""


class TooCostly(Exception):
    """The program ran out of time or memory."""


def run(program: Path, data: bytes, seconds: float | None = None) -> bytes:
    """Give `data` to a program, and return what it writes. This blocks, so call it in a thread."""
    command = [sys.executable, "-P", __file__, str(program)]
    try:
        ran = subprocess.run(command, input=data, capture_output=True, timeout=seconds or SECONDS)
    except subprocess.TimeoutExpired:
        raise TooCostly from None
    if ran.returncode:
        raise Unreadable if ran.returncode == _RAISED else TooCostly
    return ran.stdout


def _confine(program: str) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # macOS has no such limit.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    # The program imports this copy of the bot, even if another is installed.
    sys.path.insert(0, str(Path(__file__).parents[2]))
    try:
        runpy.run_path(program, run_name="__main__")
    except MemoryError:
        sys.exit(_EXHAUSTED)


if __name__ == "__main__":
    _confine(sys.argv[1])
