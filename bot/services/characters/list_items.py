"""Which entry of a list on a sheet is meant."""

from collections.abc import Callable, Mapping

from bot.i18n.catalog import languages, words
from bot.services.characters import LABEL_JOINT
from rules.core.errors import AmbiguousError, IllegalError
from rules.core.facts import Fact, Item, Text, many
from rules.core.text import fold

_SHOWN = 5


def spelled(name: Item) -> set[str]:
    """A promise that was only said aloud has a name in each language."""
    return {fold(words(language).say(name, plain=True)) for language in languages()}


def pick(names: Mapping[str, Item], text: str, what: Fact) -> str:
    """The key of the entry that `text` is: by key, wording, suggestion's label, or a part."""
    if text in names:
        return text
    typed = fold(text)
    # A long label ends in an ellipsis, which folds to three dots.
    part = typed.removesuffix("...").strip()
    tests: tuple[Callable[[str], bool], ...] = (
        lambda name: name == typed,
        lambda name: name == typed.rpartition(LABEL_JOINT)[0],
        lambda name: bool(part) and part in name,
    )
    for test in tests:
        found = [key for key, name in names.items() if any(map(test, spelled(name)))]
        if len(found) == 1:
            return found[0]
        if found:
            alike = many((names[key] for key in found[:_SHOWN]), "dots")
            raise AmbiguousError("error-sheet-entry-ambiguous", text=Text(text[:100]), names=alike)
    raise IllegalError(
        "error-sheet-entry-unknown",
        what=what,
        text=Text(text[:100]),
        names=many(list(names.values())[:_SHOWN], "dots"),
        count=len(names),
    )
