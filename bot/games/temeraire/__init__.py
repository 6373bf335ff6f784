"""Temeraire: The Roleplaying Game."""

from bot.characters.cards.views import SheetViews
from bot.chat.router import routes_in
from bot.games.manifest import Manifest
from bot.games.temeraire import battle, demo
from bot.games.temeraire.cards import editor, forms, house_rules, marks, promises, sheet, wind_up
from bot.games.temeraire.cards import rolls as roll_cards
from bot.games.temeraire.cards.chronicle import CHRONICLE
from bot.games.temeraire.cards.entries import ENTRIES
from bot.games.temeraire.cards.forms import FIRST_FORM
from bot.games.temeraire.cards.party import PARTY
from bot.games.temeraire.cards.rolls import FACES
from bot.games.temeraire.cog import devotions, resource, rolls, sheets, table
from bot.games.temeraire.readers import IMPORTER, npc_line
from bot.games.temeraire.service.house_rules import HOUSE
from bot.games.temeraire.service.preparation import BALL_PARTS
from bot.games.temeraire.service.sheets import CREWS
from bot.games.temeraire.service.shorthand import SHORTHAND
from rules.core.facts import fact
from rules.temeraire.ball import BALL, recap
from rules.temeraire.battle import BATTLE
from rules.temeraire.block import BLOCK
from rules.temeraire.call import CALL
from rules.temeraire.challenge import CHALLENGE
from rules.temeraire.competition import COMPETITION
from rules.temeraire.counts import counts
from rules.temeraire.devotion_trial import DEVOTION_TEST
from rules.temeraire.fields import readings
from rules.temeraire.sheet import Sheet

TEMERAIRE = Manifest[Sheet](
    sheet=Sheet,
    plays=(CHALLENGE, COMPETITION, BLOCK, DEVOTION_TEST, CALL, BALL, BATTLE),
    read_npc=npc_line.read_line,
    readings=readings,
    crews=CREWS,
    journals={BALL.kind: recap.notes},
    counts=lambda values: counts(overflows=values(HOUSE).get("discard_overflow") != "on"),
    preparing=(BALL_PARTS, battle.PARTS),
    views=SheetViews(
        sheet.card, sheet.summary, editor.editor, forms.FORMS, sheet.preview, FIRST_FORM
    ),
    party=PARTY,
    importer=IMPORTER,
    shorthand=SHORTHAND,
    cogs=(
        table.setup,
        battle.setup,
        rolls.setup,
        sheets.setup,
        devotions.setup,
        resource.setup,
    ),
    routes=routes_in(editor, house_rules, marks, promises, roll_cards, wind_up),
    help={
        "start": fact("topic-start-page"),
        "rolling": fact("topic-rolling-page"),
        "sheets": fact("topic-sheets-page"),
        "ball": fact("topic-ball-page"),
        "battle": fact("topic-battle-page"),
        "gm": fact("topic-gm-page"),
        "party": fact("topic-party-page"),
        "slow-play": fact("topic-slow-play-page"),
    },
    entries=ENTRIES,
    faces=FACES,
    chronicles={BALL.kind: CHRONICLE, BATTLE.kind: battle.CHRONICLE},
    loose_ends=wind_up.loose_ends,
    unrecalled=(*recap.UNRECALLED, "battle-toll", "battle-named"),
    demos={"ball": demo.ball, "battle": demo.battle, "evening": demo.evening},
    samples=demo.SAMPLES,
    house_rules=house_rules.IN_FILES,
    on_broken_promise=promises.ask,
    on_worded_promise=promises.worded,
    on_setup_card=house_rules.on_setup_card,
)
