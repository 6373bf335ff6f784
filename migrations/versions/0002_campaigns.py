"""Campaigns"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "portraits",
        sa.Column("character_id", sa.String(), nullable=False),
        sa.Column("image", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"],
            ["characters.id"],
            name=op.f("fk_portraits_character_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("character_id", name=op.f("pk_portraits")),
    )
    op.create_table(
        "edits",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("character_id", sa.String(), nullable=False),
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=True),
        sa.Column("interaction_id", sa.BigInteger(), nullable=False),
        sa.Column("play_id", sa.String(), nullable=True),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"],
            ["characters.id"],
            name=op.f("fk_edits_character_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", "character_id", name=op.f("pk_edits")),
    )
    op.create_index(op.f("ix_edits_user_id"), "edits", ["user_id"])
    op.create_index(op.f("ix_edits_at"), "edits", ["at"])
    op.create_index(op.f("ix_edits_table_id_at"), "edits", ["table_id", "at"])
    op.create_index(op.f("ix_edits_character_id_at"), "edits", ["character_id", "at"])
    op.create_table(
        "journal",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("play_id", sa.String(), nullable=False),
        sa.Column("shelf", sa.String(), nullable=False),
        sa.Column("rank", sa.String(), nullable=False),
        sa.Column("seat", sa.String(), nullable=False),
        sa.Column("cast", sa.Text(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_journal")),
    )
    op.create_index(op.f("ix_journal_guild_id"), "journal", ["guild_id"])
    op.create_index(op.f("ix_journal_play_id"), "journal", ["play_id"])
    op.create_index(
        op.f("ix_journal_table_id_shelf_rank"), "journal", ["table_id", "shelf", "rank"]
    )
    op.create_table(
        "journal_words",
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("play_id", sa.String(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "play_id", name=op.f("pk_journal_words")),
    )
    op.create_index(op.f("ix_journal_words_guild_id"), "journal_words", ["guild_id"])
    op.create_table(
        "party",
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("character_id", sa.String(), nullable=False),
        sa.Column("member", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["character_id"],
            ["characters.id"],
            name=op.f("fk_party_character_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("channel_id", "character_id", name=op.f("pk_party")),
    )
    op.create_index(op.f("ix_party_character_id"), "party", ["character_id"])
    op.create_table(
        "screens",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("play_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["play_id"], ["plays.id"], name=op.f("fk_screens_play_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("channel_id", name=op.f("pk_screens")),
    )
    op.create_index(op.f("ix_screens_guild_id"), "screens", ["guild_id"])
    op.create_index(op.f("ix_screens_play_id"), "screens", ["play_id"])
    op.create_table(
        "clocks",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("hits", sa.Integer(), nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_clocks")),
    )
    op.create_index(op.f("ix_clocks_user_id"), "clocks", ["user_id"])
    op.create_index(op.f("ix_clocks_guild_id_channel_id"), "clocks", ["guild_id", "channel_id"])
    op.create_table(
        "preparations",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.Column("changed_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_preparations")),
    )
    op.create_index(op.f("ix_preparations_guild_id"), "preparations", ["guild_id"])
    op.create_index(op.f("ix_preparations_user_id"), "preparations", ["user_id"])
    op.create_table(
        "speech",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("play_id", sa.String(), nullable=True),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("document", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["play_id"], ["plays.id"], name=op.f("fk_speech_play_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_speech")),
    )
    op.create_index(op.f("ix_speech_guild_id"), "speech", ["guild_id"])
    op.create_index(op.f("ix_speech_user_id"), "speech", ["user_id"])
    op.create_index(op.f("ix_speech_message_id"), "speech", ["message_id"])
    op.create_index(op.f("ix_speech_play_id_id_length"), "speech", ["play_id", "id", "length"])
