"""A program that writes a workbook's visible sheets as CSV, by name. `workbooks` runs it."""

import csv
import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetVisibleEnum

MOST_MEMORY = 2**29
MOST_TEXT = 2**23
TOO_LARGE = 3


def main() -> int:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    pages, room = {}, MOST_TEXT
    for page in book.sheets_metadata:
        if page.visible == SheetVisibleEnum.Visible:
            out = io.StringIO()
            for row in book.get_sheet_by_name(page.name).to_python(skip_empty_area=False):
                cells = (
                    str(cell).removesuffix(".0") if type(cell) is float else cell for cell in row
                )
                room -= csv.writer(out, lineterminator="\n").writerow(cells)
                if room < 0:
                    return TOO_LARGE
            pages[page.name] = out.getvalue()
    sys.stdout.write(json.dumps(pages))
    return 0


if __name__ == "__main__":
    sys.exit(main())
