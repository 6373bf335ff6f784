"""What reaches beyond one Temeraire sheet: crews, gifts, and tests of a duty or desire."""

from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.characters import service as characters
from bot.characters.queries import characters as stored_characters
from bot.characters.queries import edits as stored_edits
from bot.characters.queries.characters import Stored
from bot.characters.service import lookup
from bot.core.actor import Actor
from bot.core.app import App
from bot.core.games import Crews
from bot.plays.service import actions
from bot.plays.service.actions import Stepped, Visibility
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, fact
from rules.core.text import fold, within
from rules.temeraire import devotions, edits, resources
from rules.temeraire.devotion_trial import DEVOTION_TEST, trial
from rules.temeraire.sheet import TOP_USES, Resource, Sheet
from rules.temeraire.terms import DevotionKind, Kind

_SEARCHED_FOR_DRAGONS = 200
CREWS = Crews[Sheet](
    name=lambda sheet: sheet.name if sheet.kind is Kind.DRAGON else sheet.crew,
    leads=lambda sheet: sheet.kind is Kind.DRAGON,
    joined=lambda sheet, name: replace(sheet, crew=name),
)


async def dragons(app: App, actor: Actor) -> list[str]:
    """Return the names of the dragons that the actor may see, this table's first."""
    async with app.db.read() as conn:
        entries = await characters.visible(conn, actor, Sheet)
        entries.sort(key=lambda entry: entry.channel_id != actor.table.channel_id)
        ids = [entry.id for entry in entries[:_SEARCHED_FOR_DRAGONS]]
        found = await stored_characters.get(conn, Sheet, ids)
    sheets = (found[id_].sheet for id_ in ids if id_ in found)
    return [sheet.name for sheet in sheets if sheet.kind is Kind.DRAGON]


def devotion_labels(kind: DevotionKind, sheet: Sheet) -> dict[str, Item]:
    return {key: d.label for key, d in devotions.by_key(sheet).items() if d.kind is kind}


def devotion_key(kind: DevotionKind, sheet: Sheet, text: str) -> str:
    title = fact("sheet-duties") if kind is DevotionKind.DUTY else fact("sheet-desires")
    return lookup.pick_entry(devotion_labels(kind, sheet), text, title)


async def start_test(
    app: App, actor: Actor, kind: DevotionKind, text: str, character: str | None
) -> Stepped:
    async def work(conn: AsyncConnection) -> Stepped:
        stored = await characters.resolve(conn, actor, Sheet, character, "change", lock=True)
        state = trial(stored.entry.id, stored.sheet, devotion_key(kind, stored.sheet, text))
        seen: Visibility = "private" if stored.sheet.npc else "public"
        return await actions.begin(
            conn, app, actor, DEVOTION_TEST, state, [stored], visibility=seen
        )

    return await actions.transact(app, work)


@dataclass(frozen=True, slots=True)
class Gift:
    giver: Stored[Sheet]
    receiver: Stored[Sheet]
    given: Resource | str
    """A resource with the uses that were given, or the name of a piece of equipment."""


def belongings(sheet: Sheet) -> dict[str, Item]:
    """Return the names of a sheet's resources and equipment, by key.

    A shared name means a resource before equipment, and what is held before what is lost.
    """
    names: dict[str, Item] = {key: Text(r.name) for key, r in resources.by_key(sheet).items()}
    taken = {fold(resource.name) for resource in sheet.resources}
    for key, name in (resources.equipment(sheet) | resources.lost_equipment(sheet)).items():
        if fold(name) not in taken:
            taken.add(fold(name))
            names[key] = Text(name)
    return names


def _belonging_names(sheet: Sheet) -> list[str]:
    return [*(held.name for held in sheet.resources), *sheet.equipment, *sheet.lost_equipment]


def _handed(
    giver: Sheet, receiver: Sheet, name: str, uses: int | None
) -> tuple[Sheet, Sheet, Resource | str]:
    key = lookup.pick_entry(belongings(giver), name, fact("give-belongings"))
    if item := resources.lost_equipment(giver).get(key):
        raise IllegalError("error-equipment-lost", equipment=Text(item))
    if item := resources.equipment(giver).get(key):
        if uses not in (None, 1):
            raise IllegalError("error-give-equipment-uses", equipment=Text(item))
        holding = edits.with_equipment(receiver, (*receiver.equipment, item))
        return resources.remove_equipment(giver, key), holding, item
    held = resources.by_key(giver)[key]
    if not held.uses:
        raise IllegalError("error-resource-spent", resource=Text(held.name))
    given = replace(held, uses=within(uses or held.uses, fact("sheet-field-uses"), 1, held.uses))
    if same := edits.held_like(receiver, given):
        within(same.uses + given.uses, fact("sheet-field-uses"), 0, TOP_USES)
    left = replace(held, uses=held.uses - given.uses) if given.uses < held.uses else None
    return resources.change(giver, key, left), resources.gain(receiver, given), given


async def give(
    app: App, actor: Actor, character: str | None, name: str, to: str, uses: int | None
) -> Gift:
    """Hand over a resource or equipment, changing both sheets in one write.

    Without `uses`, all of a resource's uses go.
    """

    async def work(conn: AsyncConnection) -> Gift:
        giver = (await characters.resolve(conn, actor, Sheet, character, "change")).entry
        receiver = (await characters.resolve(conn, actor, Sheet, to, "see")).entry
        if giver.id == receiver.id:
            raise IllegalError("error-give-self", name=Text(giver.name))
        both = await stored_characters.get(conn, Sheet, [giver.id, receiver.id], lock=True)
        poorer, richer, given = _handed(both[giver.id].sheet, both[receiver.id].sheet, name, uses)
        changed = [
            characters.Changed(giver, poorer, both[giver.id].sheet),
            characters.Changed(receiver, richer, both[receiver.id].sheet),
        ]
        await characters.record(conn, app, actor, changed, fact("why-given"))
        words = given if isinstance(given, str) else given.name
        if fold(words) not in map(fold, _belonging_names(both[receiver.id].sheet)):
            await stored_edits.add_gift(conn, giver, receiver, words)
        return Gift(Stored(giver, poorer), Stored(receiver, richer), given)

    return await app.db.write(work)
