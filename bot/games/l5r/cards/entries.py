"""L5R's entries in `/rules`. Their words are in `rules.ftl`."""

from bot.help.service import entries
from rules.l5r.terms import ActionType, Demeanor, Derived, Group, Ring, Skill, Stat, Trait

_KEYS = """
    check ring skill tn explosive opportunity strife compromised fatigue
    composure endurance focus vigilance void standing ninjo trait demeanor stance
    intrigue initiative objective appeal discern discredit rumor
    persuade assist breath unique type place
"""

ENTRIES = entries(
    "l5r",
    _KEYS,
    {
        **{term.value: [term] for term in (*Derived, Stat.STRIFE, Stat.FATIGUE)},
        "ring": list(Ring),
        "skill": [*Skill, *Group],
        "void": [Stat.VOID_POINTS],
        "standing": [Stat.HONOR, Stat.GLORY, Stat.STATUS, Stat.SCHOOL_RANK],
        "trait": list(Trait),
        "demeanor": list(Demeanor),
        "type": list(ActionType),
    },
)
