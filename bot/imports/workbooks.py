"""Spreadsheets. A formula is never run: its cell gives the value that was saved with it."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path

import msgspec

from bot.imports.text import MOST_MIB
from rules.core.errors import IllegalError, MalformedError

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_SECONDS = 5
_MOST_PARTS = 2000


def pages(data: bytes) -> dict[str, str]:
    """Each sheet as CSV, by its name."""
    too_large = IllegalError("error-import-unpacked", limit=MOST_MIB)
    if data.startswith(SIGNATURES[0]):
        if data.count(b"PK\x01\x02") > _MOST_PARTS:
            raise too_large
        try:
            parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise MalformedError("error-import-not-text") from None
        if sum(part.file_size for part in parts) > MOST_MIB * 2**20:
            raise too_large
    # A tiny workbook with one far cell makes calamine ask for gigabytes and abort its process.
    command = [sys.executable, "-P", str(Path(__file__).with_name("unpack.py"))]
    try:
        ran = subprocess.run(command, input=data, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if ran.returncode:
        raise MalformedError("error-import-not-text") if ran.returncode == 1 else too_large
    return msgspec.json.decode(ran.stdout, type=dict[str, str])
