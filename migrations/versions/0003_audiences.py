"""Audiences, and one record of changes"""

import sqlalchemy as sa
from alembic import op

from migrations import upgrades

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("edits", sa.Column("seen", sa.String(), nullable=False, server_default="all"))
    _give_edits_subjects()
    op.add_column(
        "portraits",
        sa.Column("interaction_id", sa.BigInteger(), nullable=False, server_default="0"),
    )
    op.create_table(
        "gifts",
        sa.Column("character_id", sa.String(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"],
            ["characters.id"],
            name=op.f("fk_gifts_character_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("character_id", "words", name=op.f("pk_gifts")),
    )
    op.create_index(op.f("ix_gifts_user_id"), "gifts", ["user_id"])
    _add_sessions()
    _stop_measuring_speech()
    _share_preparations()
    upgrades.to_format_3(op.get_bind())
    _give_posts_subjects()
    op.add_column("plays", sa.Column("upgraded", sa.Boolean()))
    op.add_column("plays", sa.Column("erased_at", sa.Double()))
    op.create_index("ix_plays_upgraded", "plays", ["upgraded"])
    upgrades.mark_running_scenes(op.get_bind())


def _share_preparations() -> None:
    """A preparation may now be its table's. Those that are stored stay their authors'."""
    op.add_column(
        "preparations", sa.Column("shared", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "prepared_words",
        sa.Column("preparation_id", sa.String(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("words", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["preparation_id"],
            ["preparations.id"],
            name=op.f("fk_prepared_words_preparation_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint(
            "preparation_id", "user_id", "words", name=op.f("pk_prepared_words")
        ),
    )
    op.create_index(op.f("ix_prepared_words_user_id"), "prepared_words", ["user_id"])


def _give_posts_subjects() -> None:
    """A post no longer needs a play, so screens and speech become posts."""
    op.drop_index("ix_posts_play_id_position", "posts")
    with op.batch_alter_table("posts") as posts:
        posts.alter_column("play_id", existing_type=sa.String(), nullable=True)
        posts.add_column(sa.Column("subject", sa.String()))
        for name in "guild_id", "channel_id", "speech_id":
            posts.add_column(sa.Column(name, sa.BigInteger()))
    upgrades.place_posts(op.get_bind())
    op.drop_table("screens")
    op.execute("DELETE FROM plays WHERE kind = 'party'")
    op.drop_index("ix_speech_message_id", "speech")
    op.drop_column("speech", "message_id")
    with op.batch_alter_table("posts") as posts:
        for name in "subject", "guild_id", "channel_id":
            posts.alter_column(name, nullable=False)
        posts.create_foreign_key(
            "fk_posts_speech_id", "speech", ["speech_id"], ["id"], ondelete="CASCADE"
        )
    for columns in ["guild_id"], ["play_id"], ["speech_id"], ["subject", "position"]:
        op.create_index(f"ix_posts_{'_'.join(columns)}", "posts", columns)


def _give_edits_subjects() -> None:
    """An edit may now be to a clock or a promise, and so have no character."""
    op.add_column("edits", sa.Column("subject", sa.String()))
    op.add_column("edits", sa.Column("guild_id", sa.BigInteger()))
    op.execute("UPDATE edits SET subject = character_id")
    with op.batch_alter_table("edits") as batch:
        batch.drop_constraint("pk_edits", type_="primary")
        batch.alter_column("subject", nullable=False)
        batch.alter_column("character_id", nullable=True)
        batch.create_primary_key("pk_edits", ["id", "subject"])
    op.create_index("ix_edits_guild_id", "edits", ["guild_id"])
    op.create_index("ix_edits_subject_at", "edits", ["subject", "at"])


def _add_sessions() -> None:
    """Add sessions, and an author to each entry that is written in the journal itself."""
    op.add_column("journal", sa.Column("user_id", sa.BigInteger()))
    op.add_column("journal", sa.Column("words", sa.Text()))
    op.create_index("ix_journal_user_id", "journal", ["user_id"])
    op.create_table(
        "sessions",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("secluded", sa.Boolean(), nullable=False),
        sa.Column("reads_posts", sa.Boolean(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("opened_by", sa.BigInteger()),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("end_id", sa.BigInteger()),
        sa.Column("ended_at", sa.Double()),
        sa.Column("summary", sa.Text(), nullable=False),
        sa.Column("summarised_by", sa.BigInteger()),
        sa.Column("pauses", sa.Text(), nullable=False),
        sa.Column("erased_at", sa.Double()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sessions")),
    )
    for name in "guild_id", "table_id", "channel_id", "opened_by", "summarised_by":
        op.create_index(f"ix_sessions_{name}", "sessions", [name])
    op.create_table(
        "session_members",
        sa.Column("session_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["session_id"],
            ["sessions.id"],
            name=op.f("fk_session_members_session_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("session_id", "user_id", name=op.f("pk_session_members")),
    )
    op.create_index("ix_session_members_user_id", "session_members", ["user_id"])


def _stop_measuring_speech() -> None:
    """A long log now comes in parts, so nothing adds up the length of its speech."""
    op.drop_index("ix_speech_play_id_id_length", "speech")
    op.drop_column("speech", "length")
    op.create_index("ix_speech_play_id_id", "speech", ["play_id", "id"])
