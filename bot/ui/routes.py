"""The buttons, menus and forms that serve every game. A game lists its own in its manifest."""

from bot.ui import help, history, journal, privacy, promises, reverting, table, typed
from bot.ui.party import clocks, forms, members
from bot.ui.plays import answering, calling, guests, overrides, sharing, starting, undoing
from bot.ui.preparing import pressing
from bot.ui.router import routes_in
from bot.ui.sheets import claims, gm_notes, importing, lists, portraits, showing
from bot.ui.speech import adding, saying
from bot.ui.welcome import steps

ROUTES = routes_in(
    adding,
    answering,
    calling,
    claims,
    clocks,
    forms,
    gm_notes,
    guests,
    help,
    history,
    importing,
    journal,
    lists,
    members,
    overrides,
    portraits,
    pressing,
    privacy,
    promises,
    reverting,
    saying,
    sharing,
    showing,
    starting,
    steps,
    table,
    undoing,
    typed,
)
