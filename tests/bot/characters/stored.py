"""Sheets straight from and to the database, for checking and for setting a scene."""

from msgspec.structs import replace

from bot.characters.queries import characters
from bot.games import installed
from rules.temeraire.sheet import Devotion, Resource, Sheet, Track
from rules.temeraire.terms import Attribute, Danger, DevotionKind, Kind, Rank, Skill


async def everyone(world, guild=None):
    async with world.app.db.read() as conn:
        entries = await characters.entries(conn, (guild or world.guild).id)
        return list(
            (
                await characters.get(conn, installed().any_sheet, [entry.id for entry in entries])
            ).values()
        )


async def sheet_of(world, name):
    (found,) = [stored.sheet for stored in await everyone(world) if stored.sheet.name == name]
    return found


async def give(world, user, *sheets):
    async def work(conn):
        for sheet in sheets:
            place = world.guild.id, world.channel.id, user.id
            await characters.add(conn, world.app.ids(), *place, sheet)

    await world.app.db.write(work)


def whole_sheet():
    """Nothing on it is at its default."""
    return Sheet(
        name="Kit O’Dare",
        pronouns="she/her",
        portrait="https://example.com/kit.png",
        notes="Born at sea.\n\nOwes =SUM(A1) to @everyone.",
        kind=Kind.DRAGON,
        attributes=dict(zip(Attribute, (1, 2, 3, 4), strict=True)),
        skills={Skill.FORCE: Rank.TRAINED, Skill.GUILE: Rank.ADEPT, Skill.DIRECTION: Rank.MASTER},
        guarantee=False,
        dangers=dict(
            zip(Danger, (Track(1, 1, 2), Track(0, 2, 3), Track(8, 4), Track(2)), strict=True)
        ),
        devotions=(
            Devotion(DevotionKind.DUTY, "Serve the Corps", 3, 2),
            Devotion(DevotionKind.DESIRE, "家に帰る", 2, denied=True),
            Devotion(DevotionKind.DUTY, "", promised_to="Marco"),
        ),
        burden={DevotionKind.DUTY: 2, DevotionKind.DESIRE: 1},
        resources=(Resource("Prize money", 3), Resource("A favour", 1, True), Resource("Rum", 0)),
        equipment=("Spyglass", "Sabre, chipped"),
    )


def biggest_sheet():
    """Every list full, and every text as long as it may be, in characters that need escaping."""

    def text(tag, size):
        return tag.ljust(size, "*")

    kinds = list(DevotionKind)
    return replace(
        whole_sheet(),
        name=text("Big", 64),
        pronouns=text("they", 64),
        notes=text("TheNotes", 500),
        devotions=tuple(
            Devotion(kinds[n % 2], text(f"vow{n}x", 500), 5, 1, True, text("To", 64))
            for n in range(50)
        ),
        resources=tuple(Resource(text(f"means{n}x", 64), 99, True) for n in range(50)),
        equipment=tuple(text(f"tool{n}x", 64) for n in range(50)),
    )
