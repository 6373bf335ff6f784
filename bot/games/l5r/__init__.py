"""Legend of the Five Rings, fifth edition."""

from bot.games.l5r import demo
from bot.games.l5r.cogs import call, intrigue, l5r
from bot.games.l5r.imports import IMPORTER, npc_line
from bot.games.l5r.services.preparing import INTRIGUE_PARTS
from bot.games.l5r.services.shorthand import SHORTHAND
from bot.games.l5r.sheet import card, editor, forms, marking
from bot.games.l5r.sheet.first_form import FIRST_FORM
from bot.games.l5r.ui.chronicle import CHRONICLE
from bot.games.l5r.ui.faces import FACES
from bot.games.l5r.ui.party import PARTY
from bot.ui.manifest import Manifest, SheetViews
from bot.ui.router import routes_in
from rules.core.facts import fact
from rules.l5r.call import CALL
from rules.l5r.intrigue import INTRIGUE, journal
from rules.l5r.readings import readings
from rules.l5r.sheet import Sheet
from rules.l5r.solo import CHECK

L5R = Manifest[Sheet](
    sheet=Sheet,
    plays=(CHECK, CALL, INTRIGUE),
    read_npc=npc_line.read_line,
    readings=readings,
    journals={INTRIGUE.kind: journal.notes},
    preparing=(INTRIGUE_PARTS,),
    views=SheetViews(card.card, card.summary, editor.editor, forms.FORMS, card.preview, FIRST_FORM),
    party=PARTY,
    importer=IMPORTER,
    shorthand=SHORTHAND,
    cogs=(intrigue.setup, l5r.setup, call.setup),
    routes=routes_in(editor, marking),
    help={
        "start": fact("topic-l5r-start-page"),
        "l5r": fact("topic-l5r-page"),
        "intrigue": fact("topic-intrigue-page"),
        "gm": fact("topic-l5r-gm-page"),
        "party": fact("topic-l5r-party-page"),
    },
    faces=FACES,
    chronicles={INTRIGUE.kind: CHRONICLE},
    demos={"intrigue": demo.intrigue},
)
