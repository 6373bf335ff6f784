"""Reads a table's house rules from its settings."""

from bot.core.table import Table
from rules.temeraire.house import HouseRules

HOUSE = "house:"
"""The prefix of a setting for a field of `HouseRules`, whose value is "on" or "off"."""
PAIRING = "pairing:"
"""The prefix of a setting for a cell of the pairings table, where "on" means opposed."""


def house_of(table: Table) -> HouseRules:
    """Return a table's house rules. An unknown stored rule is ignored, and stays stored."""
    pairings = {cell: value == "on" for cell, value in table.values(PAIRING).items()}
    switches = set(HouseRules.__struct_fields__) - {"pairings"}
    stored = table.values(HOUSE).items()
    return HouseRules(pairings, **{rule: v == "on" for rule, v in stored if rule in switches})
