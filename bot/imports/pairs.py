"""The headings and values on one pasted line."""

import re

from bot.imports.labels import Caption, Labels, Pair, Part, among, caption_of
from bot.imports.lists import counted

_LABELLED = re.compile(r"([^:：=\t,;]{1,40})[:：=\t,;](.*)")
_DASHED = re.compile(r"(.{1,40}?) [-–—] (.*)")
_SPACED = re.compile(r"(.{1,40}?)\u3000(.*)")
_BRACKETED = re.compile(r"【(.{1,40}?)】[:：]?(.*)")
_COLON = re.compile(r"[:：=](?!//)")
_SHAPES = (_BRACKETED, _LABELLED, _DASHED, _SPACED)
_CELL = re.compile(r"(?<=[,;\t])[^\s,;][^,;\t]{0,40}(?=[,;\t])")
_WORD = re.compile(r"[^\s,;|·/、，]+")
_GAP = " \t\u3000,;|·/、，"
_MOST_ON_A_LINE = 40


def pairs(text: str, labels: Labels) -> list[Pair]:
    """Reads "Body 1 Cunning 2", "Name: Ann Pronouns: she/her", or a heading alone."""
    found: list[Pair] = []
    for shape in _SHAPES:
        if (said := shape.fullmatch(text)) and caption_of(said[1]) is Caption.ATTRIBUTES:
            text = said[2].strip("* ")
            if len(bare := re.split("[ ,/、\u3000]+", text, maxsplit=9)) == len(
                labels.main
            ) and all(map(str.isdecimal, bare)):
                return list(zip(labels.main, bare, strict=True))
    while text and len(found) < _MOST_ON_A_LINE:
        if scores := labels.scores_in(text):
            return [*found, *scores]
        labelled = _labelled(text, labels)
        if labelled is None:
            break
        heading, value = labelled
        end = len(value) if labels.is_prose(heading) else _next_label(value, labelled, labels)
        text = value[end:]
        found.append((heading, _unquoted(value[:end].rstrip(_GAP) if text else value)))
    if found and text:
        found[-1] = found[-1][0], f"{found[-1][1]} {text}"
    return found


def _labelled(text: str, labels: Labels) -> Pair | None:
    for pattern in _SHAPES:
        if (found := pattern.fullmatch(text)) and (heading := labels.heading(found[1])):
            value = found[2].removeprefix("**") if found[1].startswith("**") else found[2]
            # In "Duty (3): Serve" the level stands with the heading.
            level = counted(found[1])[1] if found[1].endswith((")", "）")) else None
            if level and value.strip() and labels.is_list(heading) and not counted(value)[1]:
                value += f" ({level})"
            # "Duty 2: Serve" is the second duty or one of level 2, as its neighbours will show.
            number = re.search(r"(\d)\W*$", found[1])
            if number and not level and value.strip() and among(heading, labels.counted):
                value = f"({number[1]}) {value.strip()}"
            return heading, value.strip()
    # "Duty 2" and "Body (3)" are headings only in a table.
    heading = labels.heading(text) if not re.search(r"[\d(（]", text[:80]) else None
    return (heading, "") if heading else None


def _next_label(value: str, pair: Pair, labels: Labels) -> int:
    """Where another heading begins. In a list's entry, only a capital makes a word one."""
    in_list = labels.is_list(pair[0])
    starts = [word.start() for word in _WORD.finditer(value, 0, 600)]
    ends = [colon.start() for colon in _COLON.finditer(value, 0, 600)][:_MOST_ON_A_LINE]
    for end in ends:
        for start in [start for start in starts if start < end][-3:]:
            label = value[start:end]
            if labels.heading(label) and not (in_list and label[0].islower()):
                return start
    if not in_list:
        # A form saved from a spreadsheet has its labels in cells of their own.
        for cell in _CELL.finditer(value, 0, 600):
            if labels.heading(cell[0]):
                return cell.start()
        for start in starts[1:12]:
            if labels.scores_in(value[start:]) and not re.search("[+−-][0-9]", value[start:600]):
                return start
    return len(value)


def scores_over(line: str, below: str, labels: Labels) -> list[Pair]:
    """A row of scores' names, with their numbers on the line below."""
    names, numbers = _WORD.findall(line[:200]), _WORD.findall(below[:200])
    if len(names) < 2 or len(names) != len(numbers) or not all(map(str.isdecimal, numbers)):
        return []
    return labels.scores_in(" ".join(map(" ".join, zip(names, numbers, strict=True))))


def looks_scored(text: str, labels: Labels) -> bool:
    """Scores with a slip in them, which must not pass for an entry of the list above."""
    words = re.findall(r"([^\W\d_]+)[ :]*(\d?)", text[:200])
    known = [
        n for word, n in words if labels.is_score(labels.heading(word)) or (n and not word[1:])
    ]
    return len(known) + sum(map(bool, known)) > 2 and 2 * len(known) > len(words)


def stray_label(pair: Pair) -> tuple[str, str]:
    """Parts "Ann Age: 23" into a name and a field that no sheet has."""
    heading, value = pair
    found = re.search(r"[ \t\u3000,;|]+\w+[:：]", value[:200])
    if found and heading in (Part.NAME, Part.PRONOUNS, Part.KIND):
        return value[: found.start()], value[found.start() :].lstrip(_GAP)
    return value, ""


def _unquoted(value: str) -> str:
    quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', value)
    return quoted[1].replace('""', '"') if quoted else value
