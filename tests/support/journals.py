"""A long campaign's journal, without playing it."""

from bot.story.queries import journal
from bot.story.queries.journal import JournalRow, Written
from rules.core.facts import Text, Who, fact, lines
from rules.core.game import Note


async def fill(app, guild_id, table_id, count, learner="a", words="To write from Halifax"):
    """Promises, answers and scenes in turn."""
    names = {learner: "Anne", "b": "Bell"}
    rows = []
    for number in range(count):
        kind = ("promise", "answer", "scene")[number % 3]
        line = fact("journal-promise", who=Who(learner), other=Who("b"))
        note = Note(kind, kind, lines(line, Text(f"{number} {words}")), learner, "b")
        written = Written(note, names, f"Scene {number // 3}", table_id, int(app.clock()))
        place = guild_id, table_id, f"play{number // 3}", f"{kind}s", f"{number:024}"
        rows.append(JournalRow(app.ids(), *place, learner, " ".join(names), written))
    await app.db.write(lambda conn: journal.add(conn, rows))
