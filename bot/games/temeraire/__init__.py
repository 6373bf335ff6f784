"""Temeraire: The Roleplaying Game."""

from bot.games.temeraire import demo
from bot.games.temeraire.cogs import ball, call, creating, danger, devotions, house, resource, roll
from bot.games.temeraire.imports import IMPORTER, npc_line
from bot.games.temeraire.services.preparing import BALL_PARTS
from bot.games.temeraire.services.shorthand import SHORTHAND
from bot.games.temeraire.sheet import card, editor, forms, marking, service
from bot.games.temeraire.sheet.first_form import FIRST_FORM
from bot.games.temeraire.ui import house_rules, promises, rolling
from bot.games.temeraire.ui.chronicle import CHRONICLE
from bot.games.temeraire.ui.faces import FACES
from bot.games.temeraire.ui.party import PARTY
from bot.ui.manifest import Manifest, SheetViews
from bot.ui.router import routes_in
from rules.core.facts import fact
from rules.temeraire.ball import BALL, journal
from rules.temeraire.block import BLOCK
from rules.temeraire.call import CALL
from rules.temeraire.challenge import CHALLENGE
from rules.temeraire.competition import COMPETITION
from rules.temeraire.devotion_trial import DEVOTION_TEST
from rules.temeraire.readings import readings
from rules.temeraire.sheet import Sheet

TEMERAIRE = Manifest[Sheet](
    sheet=Sheet,
    plays=(CHALLENGE, COMPETITION, BLOCK, DEVOTION_TEST, CALL, BALL),
    read_npc=npc_line.read_line,
    readings=readings,
    journals={BALL.kind: journal.notes},
    preparing=(BALL_PARTS,),
    views=SheetViews(card.card, card.summary, editor.editor, forms.FORMS, card.preview, FIRST_FORM),
    party=PARTY,
    importer=IMPORTER,
    shorthand=SHORTHAND,
    cogs=(
        ball.setup,
        call.setup,
        creating.setup,
        danger.setup,
        devotions.setup,
        house.setup,
        resource.setup,
        roll.setup,
    ),
    routes=routes_in(editor, house_rules, marking, promises, rolling, service),
    help={
        "start": fact("topic-start-page"),
        "rolling": fact("topic-rolling-page"),
        "sheets": fact("topic-sheets-page"),
        "ball": fact("topic-ball-page"),
        "gm": fact("topic-gm-page"),
        "party": fact("topic-party-page"),
        "slow-play": fact("topic-slow-play-page"),
    },
    faces=FACES,
    chronicles={BALL.kind: CHRONICLE},
    demos={"ball": demo.ball, "evening": demo.evening},
    on_broken_promise=promises.ask,
    on_setup_card=house_rules.on_setup_card,
)
