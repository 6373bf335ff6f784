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
    false,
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

# Portraits are kept apart from the sheet, which every roll reads. Discord's ids grow with time, so
# `interaction_id` says which scenes came before one.
portraits = Table(
    "portraits",
    metadata,
    Column("character_id", ForeignKey("characters.id", ondelete="CASCADE"), primary_key=True),
    Column("image", LargeBinary, nullable=False),
    Column("interaction_id", BigInteger, nullable=False, server_default="0"),
)

# Whose words a gift has put on someone else's sheet. It outlives the record of the change.
gifts = Table(
    "gifts",
    metadata,
    Column("character_id", ForeignKey("characters.id", ondelete="CASCADE"), primary_key=True),
    Column("words", Text, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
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
    # An upgrade sets it on each running scene, until today's rules have advanced that scene.
    Column("upgraded", Boolean, index=True),
    # When someone at a scene's table last had their data erased. A session has it too.
    Column("erased_at", Double),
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

# The outbox: public messages as they should be. `unsent` counts changes that Discord lacks. The
# `subject` is a play, a table's screen or a speech.
posts = Table(
    "posts",
    metadata,
    Column("id", String, primary_key=True),
    Column("subject", String, nullable=False),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("play_id", ForeignKey("plays.id", ondelete="CASCADE"), index=True),
    Column("speech_id", ForeignKey("speech.id", ondelete="CASCADE"), index=True),
    Column("position", Integer, nullable=False),
    Column("kind", String, nullable=False),
    Column("content", Text, nullable=False),
    Column("live", Boolean, nullable=False),
    Column("message_id", BigInteger, index=True),
    Column("unsent", Integer, nullable=False, index=True),
    Index(None, "subject", "position"),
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

# A change to a sheet, a portrait, a clock or a promise. Those that were made as one share an id.
edits = Table(
    "edits",
    metadata,
    Column("id", String, primary_key=True),
    Column("subject", String, primary_key=True),
    Column("character_id", ForeignKey("characters.id", ondelete="CASCADE")),
    Column("guild_id", BigInteger, index=True),
    Column("table_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, index=True),
    Column("interaction_id", BigInteger, nullable=False),
    Column("play_id", String),
    Column("undone", Boolean, nullable=False),
    Column("at", Double, nullable=False, index=True),
    Column("document", Text, nullable=False),
    Column("seen", String, nullable=False, server_default="all"),
    Index(None, "table_id", "at"),
    Index(None, "character_id", "at"),
    Index(None, "subject", "at"),
)

# An entry outlives its play, so it has no key to `plays`. `rank` orders the entries, and `cast`
# lists the seats in one. `words` were written in the journal itself, by `user_id`.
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
    Column("user_id", BigInteger, index=True),
    Column("words", Text),
    Index(None, "table_id", "shelf", "rank"),
)

# A span of a channel's story, from the interaction `id` to the interaction `end_id`.
sessions = Table(
    "sessions",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("table_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False, index=True),
    Column("secluded", Boolean, nullable=False),
    Column("reads_posts", Boolean, nullable=False),
    Column("name", String, nullable=False),
    Column("opened_by", BigInteger, index=True),
    Column("started_at", Double, nullable=False),
    Column("end_id", BigInteger),
    Column("ended_at", Double),
    Column("summary", Text, nullable=False),
    Column("summarised_by", BigInteger, index=True),
    Column("pauses", Text, nullable=False),
    Column("erased_at", Double),
)

# Whose ordinary posts a session's log keeps.
session_members = Table(
    "session_members",
    metadata,
    Column("session_id", ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
)

# Which words in a scene or its journal entries are whose, where its play cannot say or has gone.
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

# Scenes that a GM has prepared, and may start any number of times, and pages of the GM's notes.
# One that is `shared` belongs to its table's GMs, and any other to its author alone.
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
    Column("shared", Boolean, nullable=False, server_default=false()),
)

# What a GM has written in a preparation of which they are not the author.
prepared_words = Table(
    "prepared_words",
    metadata,
    Column("preparation_id", ForeignKey("preparations.id", ondelete="CASCADE"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("words", Text, primary_key=True),
)

# A `/say`, or a post that was added to a log.
speech = Table(
    "speech",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("play_id", ForeignKey("plays.id", ondelete="CASCADE")),
    Column("at", Double, nullable=False),
    Column("document", Text, nullable=False),
    Index(None, "play_id", "id"),
)
