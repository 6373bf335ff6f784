"""The one place that lists the features: their cogs, routes, drawers and listeners."""

from bot.adventures import cog as adventures_commands
from bot.adventures.cards import file as adventure_file
from bot.adventures.cards import notes as gm_notes
from bot.adventures.cards import preparation
from bot.adventures.service import shelf
from bot.characters import cog as characters_commands
from bot.characters.cards import changes as change_cards
from bot.characters.cards import forms as form_cards
from bot.characters.cards import portraits, roster, sheet
from bot.characters.service import changes, ledger, newcomers
from bot.characters.service import portraits as portrait_service
from bot.characters.service import roster as roster_service
from bot.chat import reply
from bot.chat.router import routes_in
from bot.checkup import cards as checkup_cards
from bot.help import cog as help_commands
from bot.help.cards import rules, topics, welcome
from bot.imports import cog as imports_commands
from bot.imports.cards import buttons
from bot.party import cog as party_commands
from bot.party.cards import clocks, forms, places, screen
from bot.party.service import clocks as clock_service
from bot.party.service import members, screens
from bot.plays import cog as plays_commands
from bot.plays.cards import answers, call_buttons, explanation, news, solo, thread, typed
from bot.plays.cards.sender import Drawers
from bot.plays.service import delivery, outcomes, series, solo_posts
from bot.privacy import cog as privacy_commands
from bot.privacy.service import remains
from bot.scenes.cards import guests, invitations, menu, start
from bot.scenes.service import conflicts, owners, threads
from bot.story import cog as story_commands
from bot.story.cards import entries as entry_cards
from bot.story.cards import journal, log, sessions, speech, wind_up
from bot.story.service import entries
from bot.story.service import journal as journal_service
from bot.story.service import sessions as session_service
from bot.tables import cards as tables_cards
from bot.tables import cog as tables_commands
from bot.tables import service as tables_service
from bot.undo import cog as undo_commands
from bot.undo.cards import history, undo
from bot.undo.service import undo as undo_service

LISTENERS = (
    *reply.ANSWERED.to(change_cards.announce),
    *reply.REMEDIES.to(welcome.REMEDIES, buttons.REMEDIES),
    *buttons.TARGETS.to(preparation.TARGETS),
    *ledger.KEEPERS.to(
        clock_service.KEEPER,
        portrait_service.KEEPER,
        newcomers.KEEPER,
        journal_service.KEEPER,
        session_service.KEEPER,
        shelf.KEEPER,
        tables_service.KEEPER,
    ),
    *plays_commands.SWEPT.to(threads.resume),
    *delivery.TOLD.to(session_service.note_told),
    *threads.SECLUDED_MOVED.to(entries.follow_move),
    *conflicts.PARTY.to(members.of_game),
    *menu.UNDOABLE.to(undo_service.offers_undo),
    *changes.CHANGED.to(outcomes.show_changed),
    *roster_service.HANDED_ON.to(owners.hand_on),
    *roster_service.DELETING.to(remains.keep, owners.remove_character),
    *roster_service.RECAST.to(screens.redraw_server),
    *outcomes.MOVED.to(
        outcomes.reveal_effects,
        clock_service.fill,
        entries.follow,
        solo_posts.follow,
        series.follow,
    ),
)

COGS = (
    characters_commands.setup,
    imports_commands.setup,
    help_commands.setup,
    party_commands.setup,
    plays_commands.setup,
    privacy_commands.setup,
    story_commands.setup,
    tables_commands.setup,
    undo_commands.setup,
    adventures_commands.setup,
)

ROUTES = routes_in(
    speech,
    answers,
    call_buttons,
    checkup_cards,
    roster,
    clocks,
    forms,
    form_cards,
    guests,
    topics,
    rules,
    explanation,
    history,
    buttons,
    invitations,
    journal,
    entry_cards,
    sessions,
    wind_up,
    log,
    places,
    screen,
    menu,
    portraits,
    preparation,
    gm_notes,
    adventure_file,
    privacy_commands,
    undo,
    solo,
    sheet,
    start,
    welcome,
    tables_cards,
    typed,
)


DRAWERS: Drawers = {
    "board": thread.draw_board,
    "story": thread.draw_story,
    "log": log.draw,
    "card": solo.draw,
    "series": typed.draw,
    "screen": screen.draw,
    "speech": speech.draw,
    "news": news.draw,
    "notice": thread.draw_notice,
    "refused": thread.draw_refused,
}
