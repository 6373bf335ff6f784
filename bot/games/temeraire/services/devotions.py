"""Finding a duty or desire on a sheet, and beginning its test."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services import characters
from bot.services.actor import Actor
from bot.services.app import App
from bot.services.characters import list_items
from bot.services.plays import stepping
from bot.services.plays.stepping import Stepped, Visibility
from rules.core.facts import Item, fact
from rules.temeraire import devotions
from rules.temeraire.devotion_trial import DEVOTION_TEST, trial
from rules.temeraire.sheet import Sheet
from rules.temeraire.terms import DevotionKind


def labels(kind: DevotionKind, sheet: Sheet) -> dict[str, Item]:
    return {key: d.label for key, d in devotions.by_key(sheet).items() if d.kind is kind}


def key_of(kind: DevotionKind, sheet: Sheet, text: str) -> str:
    title = fact("sheet-duties") if kind is DevotionKind.DUTY else fact("sheet-desires")
    return list_items.pick(labels(kind, sheet), text, title)


async def test(
    app: App, actor: Actor, kind: DevotionKind, text: str, character: str | None
) -> Stepped:
    async def work(conn: AsyncConnection) -> Stepped:
        stored = await characters.resolve(conn, actor, Sheet, character, "change", lock=True)
        state = trial(stored.entry.id, stored.sheet, key_of(kind, stored.sheet, text))
        seen: Visibility = "private" if stored.sheet.npc else "public"
        return await stepping.begin(
            conn, app, actor, DEVOTION_TEST, state, [stored], visibility=seen
        )

    return await stepping.transact(app, work)
