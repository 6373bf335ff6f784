"""The schema. Sheets and plays are JSON documents.

Users' ids are in indexed columns, and also in posts that mention someone.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    }
)

meta = Table(
    "meta",
    metadata,
    Column("key", String, primary_key=True),
    Column("value", Text, nullable=False),
)

# Servers that have removed the bot, and since when.
departures = Table(
    "departures",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)

# A row for each setting that has been changed, and for each GM. Channel 0 is the whole server.
settings = Table(
    "settings",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, primary_key=True),
    Column("name", String, primary_key=True),
    Column("target_id", BigInteger, primary_key=True, index=True),
    Column("value", Text, nullable=False),
)

characters = Table(
    "characters",
    metadata,
    Column("id", String, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("owner_id", BigInteger),
    Column("game", String, nullable=False),
    Column("npc", Boolean, nullable=False),
    Column("name", String, nullable=False),
    Column("name_key", String, nullable=False),
    Column("sheet", Text, nullable=False),
    Index(None, "guild_id", "name_key"),
    Index(None, "owner_id", "guild_id"),
)

# Apart from the sheet, which every roll reads.
portraits = Table(
    "portraits",
    metadata,
    Column("character_id", ForeignKey("characters.id", ondelete="CASCADE"), primary_key=True),
    Column("image", LargeBinary, nullable=False),
)

active = Table(
    "active",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, primary_key=True),
    Column("game", String, primary_key=True),
    Column(
        "character_id",
        ForeignKey("characters.id", ondelete="CASCADE"),
        nullable=False,
        index=True,
    ),
)

# `table_id` is the channel whose settings apply: a thread's parent. `user_id` is who made a
# roll, or who leads a conflict.
plays = Table(
    "plays",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("guild_id", BigInteger),
    Column("table_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, index=True),
    Column("interaction_id", BigInteger, nullable=False, unique=True),
    Column("language", String, nullable=False),
    Column("visibility", String, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("step", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Column("started_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("remind_at", Double, index=True),
    Column("reminded", Integer, nullable=False),
    Index(None, "channel_id", "kind", "started_at"),
    Index(None, "guild_id", "table_id", "started_at"),
    Index(None, "kind", "changed_at"),
)

# A character in a play (user 0), or a user who holds a seat that has no character: a co-GM, or
# someone rolling without a sheet. The name outlives a deleted character. A `guest` is in a
# conflict that is still running.
seats = Table(
    "seats",
    metadata,
    Column("play_id", ForeignKey("plays.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", String, primary_key=True, index=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("name", String, nullable=False),
    Column("guest", Boolean, nullable=False),
)

# `snapshot` is the play before the step; only the latest steps keep theirs.
steps = Table(
    "steps",
    metadata,
    Column("play_id", ForeignKey("plays.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("interaction_id", BigInteger, nullable=False, unique=True),
    Column("user_id", BigInteger, index=True),
    Column("undone", Boolean, nullable=False),
    Column("record", Text, nullable=False),
    Column("snapshot", Text),
    Column("at", Double, nullable=False),
)

# The outbox: a conflict's messages as they should be. `unsent` counts changes that Discord lacks.
posts = Table(
    "posts",
    metadata,
    Column("id", String, primary_key=True),
    Column("play_id", ForeignKey("plays.id", ondelete="CASCADE"), nullable=False),
    Column("position", Integer, nullable=False),
    Column("kind", String, nullable=False),
    Column("content", Text, nullable=False),
    Column("live", Boolean, nullable=False),
    Column("message_id", BigInteger, index=True),
    Column("unsent", Integer, nullable=False, index=True),
    Index(None, "play_id", "position"),
)

# Imports that have been previewed, and not yet saved.
drafts = Table(
    "drafts",
    metadata,
    Column("id", String, primary_key=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("document", Text, nullable=False),
    Column("at", Double, nullable=False),
)

# A change to a sheet. Those that were made as one share an id.
edits = Table(
    "edits",
    metadata,
    Column("id", String, primary_key=True),
    Column("character_id", ForeignKey("characters.id", ondelete="CASCADE"), primary_key=True),
    Column("table_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, index=True),
    Column("interaction_id", BigInteger, nullable=False),
    Column("play_id", String),
    Column("undone", Boolean, nullable=False),
    Column("at", Double, nullable=False, index=True),
    Column("document", Text, nullable=False),
    Index(None, "table_id", "at"),
    Index(None, "character_id", "at"),
)

# It has no key to `plays`, which it outlives. `rank` orders it, and `cast` lists the seats in it.
journal = Table(
    "journal",
    metadata,
    Column("id", String, primary_key=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("table_id", BigInteger, nullable=False),
    Column("play_id", String, nullable=False, index=True),
    Column("shelf", String, nullable=False),
    Column("rank", String, nullable=False),
    Column("seat", String, nullable=False),
    Column("cast", Text, nullable=False),
    Column("document", Text, nullable=False),
    Index(None, "table_id", "shelf", "rank"),
)

# Which words in a scene's journal entries are whose, once its play is no longer there to say.
journal_words = Table(
    "journal_words",
    metadata,
    Column("user_id", BigInteger, primary_key=True),
    Column("play_id", String, primary_key=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("document", Text, nullable=False),
)

# The PCs that a GM has added to a table's party, or dropped from it.
party = Table(
    "party",
    metadata,
    Column("channel_id", BigInteger, primary_key=True),
    Column(
        "character_id",
        ForeignKey("characters.id", ondelete="CASCADE"),
        primary_key=True,
        index=True,
    ),
    Column("member", Boolean, nullable=False),
)

# For each table, the play whose board is its party's screen.
screens = Table(
    "screens",
    metadata,
    Column("channel_id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("play_id", ForeignKey("plays.id", ondelete="CASCADE"), nullable=False, index=True),
)

clocks = Table(
    "clocks",
    metadata,
    Column("id", String, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("size", Integer, nullable=False),
    Column("hits", Integer, nullable=False),
    Column("hidden", Boolean, nullable=False),
    Column("made_at", Double, nullable=False),
    Index(None, "guild_id", "channel_id"),
)

# Balls and intrigues that a GM has prepared, and may start any number of times.
preparations = Table(
    "preparations",
    metadata,
    Column("id", String, primary_key=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("name", String, nullable=False),
    Column("document", Text, nullable=False),
    Column("changed_at", Double, nullable=False),
)

# A `/say`, or a post that was added to a log. `length` counts its characters.
speech = Table(
    "speech",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("play_id", ForeignKey("plays.id", ondelete="CASCADE")),
    Column("message_id", BigInteger, index=True),
    Column("at", Double, nullable=False),
    Column("length", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Index(None, "play_id", "id", "length"),
)
