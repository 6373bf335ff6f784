"""Handing a resource or a piece of equipment to another character."""

from dataclasses import dataclass

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import list_items
from bot.storage import characters as stored_characters
from bot.storage.characters import Stored
from rules.core.errors import IllegalError
from rules.core.facts import Item, Text, fact
from rules.core.text import fold, within
from rules.temeraire import editing, equipment, resources
from rules.temeraire.sheet import TOP_USES, Resource, Sheet


@dataclass(frozen=True, slots=True)
class Gift:
    giver: Stored[Sheet]
    receiver: Stored[Sheet]
    given: Resource | str
    """A resource with the uses that were given, or the name of a piece of equipment."""


def belongings(sheet: Sheet) -> dict[str, Item]:
    """By key. A name means a resource before equipment, and what is held before what is lost."""
    names: dict[str, Item] = {key: Text(r.name) for key, r in resources.by_key(sheet).items()}
    taken = {fold(resource.name) for resource in sheet.resources}
    for key, name in (equipment.held(sheet) | equipment.lost(sheet)).items():
        if fold(name) not in taken:
            taken.add(fold(name))
            names[key] = Text(name)
    return names


def _handed(
    giver: Sheet, receiver: Sheet, name: str, uses: int | None
) -> tuple[Sheet, Sheet, Resource | str]:
    key = list_items.pick(belongings(giver), name, fact("give-belongings"))
    if item := equipment.lost(giver).get(key):
        raise IllegalError("error-equipment-lost", equipment=Text(item))
    if item := equipment.held(giver).get(key):
        if uses not in (None, 1):
            raise IllegalError("error-give-equipment-uses", equipment=Text(item))
        holding = editing.with_equipment(receiver, (*receiver.equipment, item))
        return equipment.remove(giver, key), holding, item
    held = resources.by_key(giver)[key]
    if not held.uses:
        raise IllegalError("error-resource-spent", resource=Text(held.name))
    given = replace(held, uses=within(uses or held.uses, fact("sheet-field-uses"), 1, held.uses))
    if same := editing.held_like(receiver, given):
        within(same.uses + given.uses, fact("sheet-field-uses"), 0, TOP_USES)
    left = replace(held, uses=held.uses - given.uses) if given.uses < held.uses else None
    return resources.change(giver, key, left), resources.gain(receiver, given), given


async def give(
    app: App, actor: Actor, character: str | None, name: str, to: str, uses: int | None
) -> Gift:
    """Both sheets change in one write. Without `uses`, all of them go."""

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
        return Gift(Stored(giver, poorer), Stored(receiver, richer), given)

    gift = await app.db.write(work)
    for stored in (gift.giver, gift.receiver):
        await characters.redraw(app, stored.entry.id)
    return gift
