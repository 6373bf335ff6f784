"""Rewrites stored documents from one format to the next, so that other code knows only today's.

A document is `[1, value]` as JSON, and its format is its database's revision. An upgrade works on
plain JSON, because the classes that wrote it have changed. A released upgrade is never edited.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import sqlalchemy as sa

Json = Any
Upgrade = Callable[[Json, sa.RowMapping], None]
"""Changes a document's value in place. It is also given the document's whole row."""

_PAGE = 500


def to_format_3(connection: sa.Connection) -> None:
    """Upgrade the documents of formats 1 and 2. Format 2 left format 1's as they were."""
    _note_gifts(connection)
    _hide_edits(connection)
    _doubt_threads(connection)
    rewrite(connection, "drafts.document", _upgrade_import)
    rewrite(connection, "edits.document", partial(_copy_changes, connection))
    rewrite(connection, "steps.record", _name_rolls, "call", "l5r-call")
    rewrite_states(connection, _keep_adept_cap, "roll", "competition", "block", "call", "ball")
    rewrite(connection, "plays.document", _name_ruling, "intrigue")
    _upgrade_balls(connection)


def _note_gifts(connection: sa.Connection) -> None:
    """Note whose words each gift that is still on record put on someone else's sheet."""
    given = """
        SELECT character_id, user_id, document FROM edits JOIN characters
        ON characters.id = character_id AND owner_id != user_id
        WHERE document LIKE '%why-given%' ORDER BY at
    """
    authors = {}
    for row in connection.execute(sa.text(given)).all():
        edit = json.loads(row.document)[1]
        for told in edit["what"] if edit["why"]["kind"] == "why-given" else ():
            if told["kind"] == "edit-added":
                words = told["values"]["what"]["values"]["what"]["text"]
                authors[row.character_id, words] = row.user_id
    add = sa.text("INSERT INTO gifts (character_id, words, user_id) VALUES (:id, :words, :user)")
    for (id_, words), user_id in authors.items():
        connection.execute(add, {"id": id_, "words": words, "user": user_id})


def _keep_adept_cap(state: Json, _row: sa.RowMapping) -> None:
    """Write out the old default, because a play keeps the house rules that it started with."""
    for play in state["rolls"].values() if "called" in state else [state]:
        play.setdefault("house", {}).setdefault("adept_cap", False)


def _doubt_threads(connection: sa.Connection) -> None:
    """Mark the scenes whose threads must be looked up, to learn whether they are private.

    Format 1 did not record that, and format 2 took a refused look-up to mean that one was.
    """
    looked = connection.scalar(sa.text("SELECT value FROM meta WHERE key = 'journal-caught-up'"))
    which = "visibility = 'thread'" if looked else "kind IN ('ball', 'intrigue')"
    doubt = f"UPDATE plays SET visibility = 'unsure' WHERE channel_id != table_id AND {which}"
    connection.execute(sa.text(doubt))


def _copy_changes(connection: sa.Connection, edit: Json, row: sa.RowMapping) -> None:
    """Give a play's edit its step's changes, so that undoing an earlier one can allow for them."""
    if row["play_id"]:
        query = sa.text("SELECT record FROM steps WHERE play_id = :id AND number = :number")
        step = {"id": row["play_id"], "number": int(row["id"].rpartition("/")[2])}
        for record in connection.scalars(query, step):
            changes = json.loads(record)[1].get("changes", ())
            edit["changes"] = [change for change in changes if change[0] == row["subject"]]


def _name_rolls(record: Json, _: sa.RowMapping) -> None:
    """Say whose rolls a call's step belongs to: those it told of, or else its maker's own."""
    told = [event["topic"] for event in record.get("events", ())]
    marked = [change[0] for change in record.get("changes", ())]
    seats = told or marked or [record.get("seat")]
    if rolls := [seat for seat in dict.fromkeys(seats) if seat not in (None, "gm", "call")]:
        record["rolls"] = rolls


def _upgrade_import(pending: Json, _row: sa.RowMapping) -> None:
    """Give an unsaved import a record of each sheet, and say whose its portrait is."""

    def said(sheet: Json) -> Json:
        # A zero was once the same as an empty cell, which an update must not write.
        return {k: said(v) if isinstance(v, dict) else v for k, v in sheet.items() if v}

    pending["records"] = [
        {
            **{key: sheet[key] for key in ("name", "game", "npc")},
            "place": {"type": "text", "text": sheet["name"]},
            "document": json.dumps(said(sheet)),
        }
        for sheet in pending.get("sheets", ())
    ]
    retired = re.compile('-import-(?:no-name|aligned)"|"import-(?:joined|one-page)"')
    pending["faults"] = [f for f in pending.get("faults", ()) if not retired.search(json.dumps(f))]
    pending.pop("doubt", None)
    pending.pop("otherwise", None)
    # Only a lone sheet could have a portrait.
    if picture := pending.pop("portrait", None):
        pending["portraits"] = [[pending["sheets"][0]["name"], picture]]


def _hide_edits(connection: sa.Connection) -> None:
    """Give each change that a hidden roll made to a sheet the audience of that roll."""
    edited = "SELECT * FROM plays WHERE id IN (SELECT play_id FROM edits)"
    hide = sa.text("UPDATE edits SET seen = :seen WHERE play_id = :id")
    for play in connection.execute(sa.text(edited)).all():
        if play.kind in ("call", "l5r-call"):
            called = json.loads(play.document)[1]["state"].get("seen")
            seen = {"private": "owner", "gm": "gms"}.get(called)
        else:
            seen = {"private": "maker", "gm": "gms"}.get(play.visibility)
        if seen:
            connection.execute(hide, {"seen": seen, "id": play.id})


def _name_ruling(play: Json, _row: sa.RowMapping) -> None:
    """Add to the key of the GM's open ruling the guest whose action it is."""
    if "ruling" in (ids := play.get("ids", {})):
        ids[f"ruling/{play['state']['action']['seat']}"] = ids.pop("ruling")


def place_posts(connection: sa.Connection) -> None:
    """Give each post its subject, free the screens' from their plays, and give speech posts."""
    metadata = sa.MetaData()
    posts, plays = (sa.Table(n, metadata, autoload_with=connection) for n in ("posts", "plays"))

    def of_play(column: sa.ColumnElement[Any]) -> sa.ScalarSelect[Any]:
        return sa.select(column).where(plays.c.id == posts.c.play_id).scalar_subquery()

    guild, channel = of_play(sa.func.coalesce(plays.c.guild_id, 0)), of_play(plays.c.channel_id)
    connection.execute(
        posts.update().values(subject=posts.c.play_id, guild_id=guild, channel_id=channel)
    )
    screens = sa.select(*posts.c["id", "content"], *plays.c["table_id", "language", "over"])
    screens = screens.join(plays, plays.c.id == posts.c.play_id).where(plays.c.kind == "party")
    for position, row in enumerate(connection.execute(screens).all()):
        content = json.loads(row.content)[1] | {"language": row.language}
        connection.execute(
            posts.update().filter_by(id=row.id),
            {"subject": f"screen/{row.table_id}", "play_id": None, "position": position}
            | {"kind": "notice" if row.over else "screen", "content": json.dumps([1, content])},
        )

    def post_speech(said: Json, row: sa.RowMapping) -> None:
        # A post that was added to a log is its author's own message.
        cards = [id_ for id_ in said.pop("messages", ()) if id_ != row["id"]]
        for position, id_ in enumerate(cards):
            connection.execute(
                posts.insert(),
                {"id": str(id_), "subject": f"speech/{row['id']}", "speech_id": row["id"]}
                | {"guild_id": row["guild_id"], "channel_id": row["channel_id"], "kind": "speech"}
                | {"position": position, "content": "[1,{}]", "live": False}
                | {"message_id": id_, "unsent": 0},
            )

    rewrite(connection, "speech.document", post_speech)


def mark_running_scenes(connection: sa.Connection) -> None:
    """Have the bot advance each running scene once, and post its open prompts afresh."""
    plays = sa.Table("plays", sa.MetaData(), autoload_with=connection)
    running = plays.c.kind.in_(("ball", "intrigue")), ~plays.c.over
    connection.execute(plays.update().where(*running).values(upgraded=True))


def rewrite(connection: sa.Connection, column: str, upgrade: Upgrade, *kinds: str) -> None:
    """Upgrade each document in a `table.column`; with `kinds`, only those of such plays."""
    name, _, field = column.partition(".")
    metadata = sa.MetaData()
    table, plays = (sa.Table(n, metadata, autoload_with=connection) for n in (name, "plays"))
    key = list(table.primary_key)
    query = table.select().where(table.c[field].is_not(None)).order_by(*key).limit(_PAGE)
    if kinds and "play_id" in table.c:
        query = query.join(plays, plays.c.id == table.c.play_id).where(plays.c.kind.in_(kinds))
    elif kinds:
        query = query.where(table.c.kind.in_(kinds))

    rows = connection.execute(query).mappings().all()
    while rows:
        for row in rows:
            document = json.loads(row[field])
            upgrade(document[1], row)
            if document != json.loads(row[field]):
                text = json.dumps(document, ensure_ascii=False, separators=(",", ":"))
                same = (part == row[part.name] for part in key)
                connection.execute(table.update().where(*same).values({field: text}))
        last = tuple(rows[-1][part.name] for part in key)
        rows = connection.execute(query.where(sa.tuple_(*key) > last)).mappings().all()


def rewrite_states(connection: sa.Connection, upgrade: Upgrade, *kinds: str) -> None:
    """Upgrade the state of each such play, of its snapshots for undo, and of its preparations."""
    for column in "plays.document", "steps.snapshot", "preparations.document":
        rewrite(connection, column, lambda value, row: upgrade(value["state"], row), *kinds)


_PLAN_LINES = {
    "turn": ("watch", "invite", "near"),
    "else": ("settles", "second"),
    "reply": ("accept", "but"),
    "goal": ("goal", "partner"),
    "action": ("action",),
    "polonaise": ("polonaise",),
    "roll": ("roll", "skill", "guarantee"),
    "say": ("argument", "words"),
}
_KEEPSAKES = {"en": "A social advantage", "ja": "社交界での強み"}


def _upgrade_balls(connection: sa.Connection) -> None:
    """Give each seat of a ball one plan, and give format 1's balls what they lacked."""
    balls = connection.execute(sa.text("SELECT id, language FROM plays WHERE kind = 'ball'"))
    languages = {row.id: row.language for row in balls}

    def upgrade(play: Json, row: sa.RowMapping) -> None:
        ball, language = play["state"], languages[row.get("play_id") or row["id"]]
        ball["keepsake"] = ball.get("keepsake") or _KEEPSAKES.get(language, _KEEPSAKES["en"])
        if (round_ := ball.get("round")) and not round_.get("card"):
            round_["card"] = f"r{round_['number'] - 1}/end" if round_["number"] > 1 else "setup"
        _gather_plans(ball)
        if "revisions" in play:
            play["revisions"] = _revisions_by_line(play["revisions"], _npcs(ball))

    for column in "plays.document", "steps.snapshot":
        rewrite(connection, column, upgrade, "ball")
    rewrite(connection, "preparations.document", lambda v, _: _gather_plans(v["state"]), "ball")


def _npcs(ball: Json) -> list[str]:
    return [seat for seat, guest in ball.get("guests", {}).items() if guest["npc"]]


def _gather_plans(ball: Json) -> None:
    """Move everything that a seat has chosen ahead into its plan."""
    plans = defaultdict[str, Json](dict, ball.get("plans", {}))
    round_ = ball.get("round") or {"watchers": {}}
    for scene in (*round_.get("pairs", ()), round_["watchers"]):
        parts = scene.get("parts", []) if "stage" not in scene else []
        for part in parts:
            pick = part.pop("pick", None)
            others = [other["seat"] for other in parts if other is not part]
            if pick and scene["key"] != "watchers":
                plans[part["seat"]] |= {"goal": pick["aim"], "partner": others[0]}
            elif pick and others:
                plans[part["seat"]]["action"] = pick
    for seat, card in ball.pop("cards", {}).items():
        for line, fields in _PLAN_LINES.items():
            shown = {field: card[field] for field in fields if field in card}
            # A line that was only on the card did not count, and still does not.
            if shown and plans[seat].keys().isdisjoint(fields):
                plans[seat] |= shown | {"carried": [*plans[seat].get("carried", ()), line]}
    for old, field in ("agendas", "agenda"), ("lines", "line"):
        for seat, agenda in ball.pop(old, {}).items():
            if agenda:
                plans[seat][field] = agenda
    confirmed = _npcs(ball) if ball.pop("confirmed", False) else []
    for seat in (*ball.pop("handed", ()), *confirmed):
        plans[seat]["handed"] = True
    for seat in ball.pop("standing", ()):
        plans[seat]["standing"] = True
    ball["plans"] = {seat: plan for seat, plan in plans.items() if plan}


def _revisions_by_line(revisions: dict[str, int], npcs: list[str]) -> dict[str, int]:
    """Count each private change under the line of a plan that now holds that choice."""
    lines = {field: [line] for line, fields in _PLAN_LINES.items() for field in fields}
    lines |= {"pick": ["goal", "action"], "card": []}
    counts = Counter[str]()
    for key, count in revisions.items():
        match key.split("/"):
            case [number, "gm", "confirmed"]:
                keys = [f"{number}/{seat}/handed" for seat in npcs]
            case [number, seat, field] if field in lines:
                keys = [f"{number}/{seat}/{line}" for line in lines[field]]
            case _:
                keys = [key]
        counts.update(dict.fromkeys(keys, count))
    return dict(counts)
