"""The database's tables as they are today. The migrations, not this file, create them."""

from sqlalchemy import Column, ForeignKey, Integer, MetaData, String, Table, Text, UniqueConstraint

metadata = MetaData()


def _campaign(*, primary_key: bool = True) -> Column[str]:
    return Column("campaign", String, ForeignKey("campaigns.id"), primary_key=primary_key, nullable=False)


# `name` and `played` repeat what the records say, so that listing campaigns opens none of them.
campaigns = Table(
    "campaigns",
    metadata,
    Column("id", String, primary_key=True),
    Column("game", String, nullable=False),
    Column("salt", String, nullable=False),
    Column("invite", String, nullable=False),
    Column("name", String, nullable=False),
    Column("played", String, nullable=False),
)

# The key on campaign and position is what stops two writers from both taking the same turn.
records = Table(
    "records",
    metadata,
    _campaign(),
    Column("position", Integer, primary_key=True),
    Column("seat", String, nullable=False),
    Column("command_id", String, nullable=False),
    Column("at", String, nullable=False),
    Column("body", Text, nullable=False),
    UniqueConstraint("campaign", "seat", "command_id", name="one_record_a_command"),
)

# A record's log facts stand apart from its body, so that reading the log loads no changes.
# `audience` is null for everyone, or else the seats that are let in, with a space on both sides of each.
facts = Table(
    "facts",
    metadata,
    _campaign(),
    Column("position", Integer, primary_key=True),
    Column("line", Integer, primary_key=True),
    Column("id", String, nullable=False),
    Column("audience", Text),
    Column("body", Text, nullable=False),
    UniqueConstraint("campaign", "id", name="one_fact_an_id"),
)

snapshots = Table(
    "snapshots",
    metadata,
    _campaign(),
    Column("position", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", String, primary_key=True),
    _campaign(primary_key=False),
    Column("seat", String, nullable=False),
)
