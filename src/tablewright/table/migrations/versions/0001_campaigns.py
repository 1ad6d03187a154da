"""Campaigns, their records, facts and snapshots, and seats' tokens."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, String, Text, UniqueConstraint

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "campaigns",
        Column("id", String, primary_key=True),
        *(Column(name, String, nullable=False) for name in ("game", "salt", "invite", "name", "played")),
    )
    op.create_table(
        "records",
        Column("campaign", String, ForeignKey("campaigns.id"), primary_key=True),
        Column("position", Integer, primary_key=True),
        *(Column(name, String, nullable=False) for name in ("seat", "command_id", "at")),
        Column("body", Text, nullable=False),
        UniqueConstraint("campaign", "seat", "command_id", name="one_record_a_command"),
    )
    op.create_table(
        "facts",
        Column("campaign", String, ForeignKey("campaigns.id"), primary_key=True),
        Column("position", Integer, primary_key=True),
        Column("line", Integer, primary_key=True),
        Column("id", String, nullable=False),
        Column("audience", Text),
        Column("body", Text, nullable=False),
        UniqueConstraint("campaign", "id", name="one_fact_an_id"),
    )
    op.create_table(
        "snapshots",
        Column("campaign", String, ForeignKey("campaigns.id"), primary_key=True),
        Column("position", Integer, nullable=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "tokens",
        Column("hash", String, primary_key=True),
        Column("campaign", String, ForeignKey("campaigns.id"), nullable=False),
        Column("seat", String, nullable=False),
    )
