"""Legend of the Five Rings, fifth edition."""

from bot.adventures.cog import scene_commands
from bot.characters.cards.views import SheetViews
from bot.chat.router import routes_in
from bot.games.l5r import cog as l5r_cog
from bot.games.l5r import demo
from bot.games.l5r.cards import editor, sheet, wind_up
from bot.games.l5r.cards.chronicle import CHRONICLE
from bot.games.l5r.cards.editor import FIRST_FORM
from bot.games.l5r.cards.entries import ENTRIES
from bot.games.l5r.cards.party import PARTY
from bot.games.l5r.cards.rolls import FACES
from bot.games.l5r.readers import IMPORTER, npc_line
from bot.games.l5r.service.preparation import INTRIGUE_PARTS
from bot.games.l5r.service.shorthand import SHORTHAND
from bot.games.manifest import Manifest
from bot.i18n.translator import described
from rules.core.facts import fact
from rules.core.readings import NUMBER
from rules.l5r.call import CALL
from rules.l5r.fields import readings
from rules.l5r.intrigue import INTRIGUE, findings
from rules.l5r.sheet import Sheet
from rules.l5r.solo import CHECK

L5R = Manifest[Sheet](
    sheet=Sheet,
    plays=(CHECK, CALL, INTRIGUE),
    read_npc=npc_line.read_line,
    readings=readings,
    counts=lambda _: {"strife": NUMBER, "fatigue": NUMBER},
    journals={INTRIGUE.kind: findings.journal_notes},
    preparing=(INTRIGUE_PARTS,),
    views=SheetViews(
        sheet.card, sheet.summary, editor.editor, editor.FORMS, sheet.preview, FIRST_FORM
    ),
    party=PARTY,
    importer=IMPORTER,
    shorthand=SHORTHAND,
    cogs=(
        l5r_cog.setup,
        scene_commands(
            INTRIGUE.kind,
            about=described("cmd-intrigue"),
            about_start=described("cmd-intrigue-start"),
            about_pace=described("cmd-intrigue-pace"),
        ),
    ),
    routes=routes_in(editor, sheet, wind_up),
    help={
        "start": fact("topic-l5r-start-page"),
        "l5r": fact("topic-l5r-page"),
        "intrigue": fact("topic-intrigue-page"),
        "gm": fact("topic-l5r-gm-page"),
        "party": fact("topic-l5r-party-page"),
    },
    entries=ENTRIES,
    faces=FACES,
    chronicles={INTRIGUE.kind: CHRONICLE},
    loose_ends=wind_up.loose_ends,
    unrecalled={"intrigue-scene-ends", "intrigue-changes"},
    demos={"intrigue": demo.intrigue},
)
