"""A table's house rules, as its settings hold them."""

from bot.services.table import Table
from rules.temeraire.house import HouseRules

HOUSE = "house:"
"""Then a field of `HouseRules`, with the value "on" or "off"."""
PAIRING = "pairing:"
"""Then a cell of the pairings table; "on" is opposed."""


def house_of(table: Table) -> HouseRules:
    """A stored rule that this version does not know is ignored, and stays in the settings."""
    pairings = {cell: value == "on" for cell, value in table.values(PAIRING).items()}
    switches = set(HouseRules.__struct_fields__) - {"pairings"}
    stored = table.values(HOUSE)
    return HouseRules(pairings, **{rule: stored.get(rule) == "on" for rule in switches})
