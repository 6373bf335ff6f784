"""Pasted lines, such as `Guile: adept`. Each `Name:` begins another character."""

import re
from collections.abc import Sequence

from bot.i18n.terms import UNSPACED
from bot.imports import cards
from bot.imports.cells import MOST_ROWS, Reading, shown
from bot.imports.labels import Caption, Entry, Labels, Pair, Part, Value, among, caption_of
from bot.imports.lists import BULLET, counted
from bot.imports.pairs import looks_scored, pairs, scores_over, stray_label
from rules.core.errors import IllegalError
from rules.core.facts import Fact, Term, fact
from rules.core.text import fold

MOST_LINES = 500
"""For one character."""

_SHORT = 30
"""A line no longer than this had little need to wrap."""

_LEAD = re.compile(rf"(?:> ?)*+\s*+(?:-# |#+ ?|■(?=\w)|({BULLET}))?\s*+")
_UNFINISHED = re.compile(r" (?:the|an?|of|from|to|and|my|with|at|against)\n?$")
_PAGE = fact("sheet-page", number=cards.SLOT, count=cards.SLOT)
_LOOKS_HEADED = re.compile(r"\w+[:：]")
_LOOKS_HEADED_LONG = re.compile(r"\w+[:：]|[A-Z]\w*(?: \w+){1,2}:")


def read(lines: Sequence[str], labels: Labels, reading: Reading) -> list[Entry]:
    paste, lines = _Paste(labels, reading), _with_players(lines, labels)
    for number, line in enumerate(lines, 1):
        paste.take(fact("import-line", line=number), line, "".join(lines[number : number + 1]))
    return paste.finish()


def _with_players(lines: Sequence[str], labels: Labels) -> list[str]:
    """Next to "Character: Ann", a plain "Name: Lucy" is her player."""
    heads = [fold(re.split("[:：=\t]", line[:40])[0]).strip("*#- ") for line in lines]
    own = {n for n, head in enumerate(heads) if labels.headings.get(head) is Part.NAME}
    plain = {n for n in own if heads[n] == Part.NAME.value}
    players = {n for n in plain if {n - 1, n + 1} & own - plain}
    return [f"{Part.PLAYER.value}: -" if n in players else line for n, line in enumerate(lines)]


class _Paste:
    def __init__(self, labels: Labels, reading: Reading) -> None:
        self.labels, self.reading = labels, reading
        self.entries: list[Entry] = []
        self.title: Value | None = None
        self.open: Term | None = None
        """The heading that the next line belongs to, if it has none of its own."""
        self.depth = -1
        """How far in that heading's bullet stood, if it had one."""
        self.wraps = ""
        """What the line above was, if this one could continue it: a bullet, or a value."""
        self.card = self.already_read = self.bulleted = self.after_gap = False
        self.lines = 0

    def finish(self) -> list[Entry]:
        self._name_first()
        return self.entries

    def _name_first(self) -> None:
        if self.title and self.entries and not any(entry.name for entry in self.entries):
            self.entries[0].values.append(self.title)
        elif self.title:
            self.reading.leave_out(self.title.text)
        self.title = None

    def _scored_again(self, below: str) -> bool:
        """Where the same attribute comes a second time, the line above it names someone new."""
        held = [value.heading for entry in self.entries[-1:] for value in entry.values]
        again = (heading for heading, _ in pairs(below.lstrip("-* "), self.labels)[:1])
        return any(among(heading, self.labels.main) and among(heading, held) for heading in again)

    def take(self, place: Fact, line: str, below: str) -> None:
        self.lines += bool(line)
        if self.lines > MOST_LINES:
            raise IllegalError("error-import-lines", limit=MOST_LINES)
        if self.already_read:
            self.already_read = False
        elif scores := scores_over(line, below, self.labels):
            self._put(place, scores)
            self.already_read = True
        elif self._begins_card(line, below):
            self._put(place, [(Part.NAME, cards.plain(line.strip()))], whole=True)
            self._put(place, cards.subtitle(below, self.labels))
            self.card = self.already_read = True
        elif self.card and cards.phrase(_PAGE, cards.plain(line)):
            self.reading.fault(place, fact("import-one-page"))
        elif self.card and self.labels.is_prose(self.open) and not self._is_section(line):
            self._add(place, cards.plain(line))
        elif line.strip("-=_*,; \t\u3000"):
            self._read(place, cards.plain(line) if self.card else line, below)
            self.after_gap = False
        else:
            self.wraps, self.after_gap = "", True

    def _begins_card(self, line: str, below: str) -> bool:
        if self.entries and not line.startswith("## ") and not (self.card and " · @" in below):
            return False
        titled = line.startswith("## ") and below.startswith("-# ")
        if not line.strip() or not (titled or not pairs(cards.plain(line), self.labels)):
            return False
        return bool(cards.subtitle(below, self.labels))

    def _is_section(self, line: str) -> bool:
        return self.labels.is_prose(self.labels.heading(line))

    def _read(self, place: Fact, line: str, below: str) -> None:
        lead = _LEAD.match(line)
        assert lead
        text, labels = line[lead.end() :].strip(), self.labels
        depth = lead.start(1) if lead[1] else -1
        if (own := labels.card_line(text)) is not None:
            self._put(place, own, whole=True)
            self.open = own[0][0] if own and labels.is_list(own[0][0]) else None
            return
        if self.card and labels.small_print and self.open is labels.small_print[0]:
            if self._is_section(line):
                self.open = None
            else:
                self.entries[-1].values.append(Value(labels.small_print[1], text, place, True))
                return
        found = pairs(text, labels)
        alone = len(found) == 1 and not found[0][1] and not re.search("[:：]", text)
        listed = labels.is_list(self.open) and depth > self.depth
        runs_on = not lead[1] and (line[0].isspace() or text[:1].islower())
        wrapped = self.wraps and runs_on
        if (
            (listed and self.card)
            or (listed and len(found) == 1 and self._is_entry(found[0], text))
            or (alone and (listed or (wrapped and text.islower())))
            or (alone and self._is_value(found[0][0], below))
        ):
            found = []
        if found:
            self._put(place, found, whole=self.card and len(found) == 1)
            self.depth = depth
        elif (self.after_gap or line.startswith("#")) and self._scored_again(below):
            self._name_first()
            self._put(place, [(Part.NAME, text.strip("*"))])
        elif not listed and caption_of(text) in (Caption.ATTRIBUTES, Caption.STATE):
            self.open, self.wraps = None, ""
        elif not lead[1] and self._ends_list(line):
            self.open, self.wraps = None, ""
            self.reading.fault(place, fact("error-import-line", text=shown(text)))
        elif wrapped or (self.wraps == "bullet" and not lead[1]):
            self._continue(place, text, sure=runs_on)
        elif self.open and not (self.bulleted and runs_on):
            self._add(place, text, bullet=bool(lead[1]))
        elif not self.entries and not self.title:
            self.title = Value(Part.NAME, re.sub(r"(?i)^name +", "", text.strip("*")), place)
        else:
            self.reading.fault(place, fact("error-import-line", text=shown(text)))

    def _ends_list(self, line: str) -> bool:
        """An unknown heading must not pass for one more entry of the list above it."""
        if self.open and not self.labels.is_list(self.open):
            return False
        headed = (_LOOKS_HEADED_LONG if self.wraps else _LOOKS_HEADED).match(line.strip())
        apart = self.open and self.bulleted and self.after_gap
        return bool(headed or apart or looks_scored(line, self.labels))

    def _is_entry(self, pair: Pair, text: str) -> bool:
        """Whether a bullet only begins with a heading's word, as "Notes, bundled" does."""
        if pair[0] is Part.PORTRAIT:
            return "://" not in text
        return pair[0] in (Part.NAME, Part.NOTES) and not re.search("[:：=]", text)

    def _is_value(self, word: Term, below: str) -> bool:
        """Whether a heading's word, alone on a line, is what the open heading was waiting for."""
        labels = self.labels
        if among(self.open, labels.ranked):
            return among(word, labels.skill_lists)
        if among(self.open, labels.skill_lists):
            return among(word, labels.ranked)
        if labels.is_list(self.open):
            return word is Part.PORTRAIT and "://" not in below
        return self.open is Part.NAME or (self.open is Part.KIND and word is Part.NPC)

    def _put(self, place: Fact, found: list[Pair], *, whole: bool = False) -> None:
        for heading, text in found:
            if not self.entries or (heading is Part.NAME and self.entries[-1].name):
                if len(self.entries) == MOST_ROWS:
                    raise IllegalError("error-import-rows", limit=MOST_ROWS)
                self.entries.append(Entry(place))
                self.card, self.lines = False, 0
            text, stray = (text, "") if whole else stray_label((heading, text))
            if stray:
                self.reading.fault(place, fact("error-import-line", text=shown(stray)))
            self.entries[-1].values.append(Value(heading, text, place, whole))
            goes_on = not text or (heading in (Part.NOTES, Part.GM_NOTES) and not self.card)
            self.open, self.bulleted = heading if goes_on else None, False
            long = self.labels.is_list(heading) or self.labels.is_prose(heading)
            self.wraps = "value" if text and long and not goes_on and not whole else ""

    def _add(self, place: Fact, text: str, *, bullet: bool = False) -> None:
        assert self.open
        listed = self.labels.is_list(self.open)
        if listed and not self.card and not self.labels.names_skills(self.open):
            # The line break keeps an entry with commas in it whole.
            text += "\n"
        self.entries[-1].values.append(Value(self.open, text, place, self.card))
        self.bulleted = listed and bullet
        unfinished = listed and (bullet or _UNFINISHED.search(text))
        self.wraps = "bullet" if unfinished and counted(text)[1] is None else ""
        if not listed and not self.labels.is_prose(self.open):
            self.open = None

    def _continue(self, place: Fact, text: str, *, sure: bool) -> None:
        values = self.entries[-1].values
        above = values[-1].text
        sure = sure or len(above) > _SHORT or bool(_UNFINISHED.search(above) or counted(text)[1])
        if not sure and not UNSPACED.match(text):
            self.reading.fault(place, fact("import-joined", text=shown(text)))
        joint = "" if UNSPACED.match(text) else " "
        ending = "\n" if above.endswith("\n") else ""
        values[-1] = values[-1]._replace(text=f"{above.rstrip()}{joint}{text}{ending}")
        if counted(text)[1] is not None:
            self.wraps = ""
