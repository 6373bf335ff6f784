"""The smallest XLSX and ODS files that hold some rows."""

import io
import zipfile
from itertools import takewhile
from xml.sax.saxutils import escape

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return out.getvalue()


def spans_of(rows):
    """Each cell's span, down and across, where "^" carries on the cell above and "<" the left."""
    for r, row in enumerate(rows):
        for c, text in enumerate(row):
            down = len(list(takewhile(lambda o, c=c: o[c : c + 1] == ["^"], rows[r + 1 :])))
            across = len(list(takewhile("<".__eq__, row[c + 1 :])))
            if text not in ("^", "<") and (down or across):
                yield (r, c), (down, across)


def _sheet(rows, more):
    def cell(text):
        if text in ("", "^", "<"):
            return "<c/>"
        if text.isdigit():
            return f"<c><f>1/0</f><v>{text}</v></c>"
        if text.startswith("="):
            return f"<c><f>{text[1:]}</f><v/></c>"
        if text.startswith("#"):
            return f'<c t="e"><v>{text}</v></c>'
        return f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>'

    body = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows) + more
    merges = "".join(
        f'<mergeCell ref="{chr(65 + c)}{r + 1}:{chr(65 + c + across)}{r + 1 + down}"/>'
        for (r, c), (down, across) in spans_of(rows)
    )
    return f"<worksheet><sheetData>{body}</sheetData><mergeCells>{merges}</mergeCells></worksheet>"


def xlsx(more="", hidden=(), settings="", **tabs):
    numbered = list(enumerate(tabs, 1))
    sheets = "".join(
        f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"'
        f' state="{"hidden" if name in hidden else "visible"}"/>'
        for n, name in numbered
    )
    relations = "".join(
        f'<Relationship Id="r{n}" Type="{_RELATIONS}/worksheet" Target="worksheets/sheet{n}.xml"/>'
        for n, _ in numbered
    )
    return zipped(
        {
            "_rels/.rels": '<Relationships><Relationship Id="r" Target="xl/workbook.xml"'
            f' Type="{_RELATIONS}/officeDocument"/></Relationships>',
            "xl/workbook.xml": f'<workbook xmlns:r="{_RELATIONS}"><sheets>{sheets}</sheets>'
            f"{settings}</workbook>",
            "xl/_rels/workbook.xml.rels": f"<Relationships>{relations}</Relationships>",
            **{f"xl/worksheets/sheet{n}.xml": _sheet(tabs[name], more) for n, name in numbered},
        }
    )


def ods(**tabs):
    def table(name, rows):
        spans = dict(spans_of(rows))

        def cell(r, c):
            if rows[r][c] in ("^", "<"):
                return "<table:covered-table-cell/>"
            if rows[r][c].startswith("="):
                return f'<table:table-cell table:formula="of:{rows[r][c]}"/>'
            down, across = spans.get((r, c), (0, 0))
            return (
                f'<table:table-cell office:value-type="string" table:number-rows-spanned='
                f'"{down + 1}" table:number-columns-spanned="{across + 1}">'
                f"<text:p>{escape(rows[r][c])}</text:p></table:table-cell>"
            )

        body = "".join(
            f"<table:table-row>{''.join(cell(r, c) for c in range(len(row)))}</table:table-row>"
            for r, row in enumerate(rows)
        )
        return f'<table:table table:name="{name}">{body}</table:table>'

    body = "".join(table(name, rows) for name, rows in tabs.items())
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:spreadsheet>{body}</office:spreadsheet>",
        }
    )


def rows(text):
    """Rows from "a,b / c,d"."""
    return [row.split(",") for row in text.split(" / ")]
