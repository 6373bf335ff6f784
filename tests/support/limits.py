"""Discord's limits that simcord does not check. Each function yields what is wrong."""

import regex

from tests.support.simulator import walk_components

_COMMAND_NAME = regex.compile(r"[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}")
_EMOJI = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}].*|[0-9#*]\ufe0f?\u20e3")
_SIGNED = regex.compile(r"https://\w+\.discordapp\.\w+/attachments/.*[?&]ex=")
_SUBCOMMANDS = (1, 2)


def _length(what, text, most):
    if not 1 <= len(text) <= most:
        yield f"{what} must have 1 to {most} characters, not {len(text)}: {text!r}"


def _versions(node, key):
    """A field's text in every locale."""
    return [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()]


def commands(payload):
    slash = [command for command in payload if command.get("type", 1) == 1]
    if len(slash) > 100:
        yield f"there are {len(slash)} commands, over 100"
    for command in payload:
        if command not in slash:
            for name in _versions(command, "name"):
                yield from _length("a context menu's name", name, 32)
            continue
        yield from _command_node(command, f"/{command['name']}")
        if _size(command) > 8000:
            yield f"/{command['name']} has {_size(command)} characters, over 8,000"


def _command_node(node, path):
    for name in _versions(node, "name"):
        if not _COMMAND_NAME.fullmatch(name) or name != name.lower():
            yield f"{path}: {name!r} is not a valid name"
    for description in _versions(node, "description"):
        yield from _length(f"{path}: a description", description, 100)
    yield from choices(node.get("choices") or [], path)
    if node.get("choices") and node.get("autocomplete"):
        yield f"{path} has both choices and autocomplete"
    options = node.get("options") or []
    if len(options) > 25:
        yield f"{path} has {len(options)} options, over 25"
    for locale in {None, *(key for o in options for key in o.get("name_localizations") or {})}:
        names = [(o.get("name_localizations") or {}).get(locale, o["name"]) for o in options]
        if len(set(names)) < len(names):
            yield f"{path} has two options of one name: {names}"
    required = [bool(o.get("required")) for o in options if o["type"] not in _SUBCOMMANDS]
    if required != sorted(required, reverse=True):
        yield f"{path} has a required option after an optional one"
    for option in options:
        yield from _command_node(option, f"{path} {option['name']}")


def _size(node):
    """Discord counts the longest translation of each field."""
    own = sum(max(map(len, _versions(node, key))) for key in ("name", "description"))
    children = [*(node.get("options") or []), *(node.get("choices") or [])]
    return own + len(str(node.get("value", ""))) + sum(map(_size, children))


def choices(items, path="autocomplete"):
    if len(items) > 25:
        yield f"{path} has {len(items)} choices, over 25"
    for item in items:
        for name in _versions(item, "name"):
            yield from _length(f"{path}: a choice's name", name, 100)
        if len(str(item["value"])) > 100:
            yield f"{path}: a choice's value is over 100 characters: {item['value']!r}"


def message(body):
    if len(str(body.get("nonce") or "")) > 25:
        yield f"a nonce is over 25 characters: {body['nonce']!r}"
    if len((body.get("allowed_mentions") or {}).get("users") or ()) > 100:
        yield "a message may ping at most 100 users"
    for component in walk_components(body.get("components") or []):
        if "content" in component and not component["content"].strip():
            yield "a text display is blank"
        if _SIGNED.match(component.get("media", {}).get("url", "")):
            yield "a signed link to an attachment stops working within a day"
        for holder in (component, *component.get("options", ())):
            emoji = holder.get("emoji")
            if emoji and not emoji.get("id") and not _EMOJI.fullmatch(emoji["name"]):
                yield f"{emoji['name']!r} is not an emoji"
        if "options" in component and component.get("max_values", 1) > len(component["options"]):
            yield f"the menu {component['custom_id']!r} allows more values than it has options"


def modal(body):
    yield from message(body)
    for component in walk_components(body["components"]):
        if component.get("disabled"):
            yield f"a form cannot have a disabled field: {component['custom_id']!r}"
        if component.get("min_values") == 0 and component.get("required", True):
            yield f"the required field {component['custom_id']!r} cannot have min_values 0"
        if len(component.get("value") or "") > (component.get("max_length") or 4000):
            yield f"the field {component['custom_id']!r} starts out longer than it may be"


def thread(body):
    if "name" in body:
        yield from _length("a thread's name", body["name"], 100)
