"""Taps through a scene's ⋯ menu, in any language. Each function gives the last Reply.

What the menu does not offer to that user raises `NotOffered`.
"""

from tests.support.messages import BUTTON, MENUS
from tests.support.user import NotOffered


def _controls(reply, verb, *types):
    """Those whose custom id, after its version, starts with `verb`."""
    controls = reply.message.controls(*types)
    return [c for c in controls if c["custom_id"].partition(":")[2].startswith(verb)]


async def _tap(user, reply, verb, containing=""):
    for button in _controls(reply, f"{verb}:", BUTTON):
        if containing in button["custom_id"]:
            return await user.tap(button["label"], on=reply)
    raise NotOffered(f"{user} has no {verb} button on:\n{reply}")


async def _choose(user, reply, verb, option):
    """`option` is a label or a value."""
    for select in _controls(reply, f"{verb}:", *MENUS):
        if any(option in (o["label"], o["value"]) for o in select["options"]):
            return await user.choose(option, menu=select["placeholder"], on=reply)
    raise NotOffered(f"{user} has no {option} to {verb} on:\n{reply}")


async def menu(user, channel=None):
    for message in reversed(user.world.messages(channel or user.channel, viewer=user)):
        if any(b["custom_id"].split(":")[1] == "more" for b in message.controls(BUTTON)):
            return await user.tap("⋯", on=message)
    raise NotOffered(f"{user} sees no scene's ⋯")


async def cast(user, channel=None):
    return await _tap(user, await menu(user, channel), "cast")


async def log(user, channel=None):
    return await _tap(user, await menu(user, channel), "log")


async def nudge(user, channel=None):
    return await _tap(user, await menu(user, channel), "remind")


async def adjust(user, channel=None):
    return await _tap(user, await menu(user, channel), "open", ":adjust:")


async def undo(user, channel=None):
    """Opens the preview."""
    return await _tap(user, await menu(user, channel), "undo-preview")


async def answer_for(user, name, channel=None):
    return await _choose(user, await menu(user, channel), "stand-in", name)


async def skip(user, name=None, channel=None):
    """Without a name, the first option: everyone who is awaited."""
    panel = await menu(user, channel)
    firsts = [select["options"][0]["value"] for select in _controls(panel, "skip:", *MENUS)]
    return await _choose(user, panel, "skip", name or next(iter(firsts), "one"))


async def away(user, name=None, channel=None):
    """Whoever is here goes, and whoever is away comes back."""
    if name is None:
        return await _tap(user, await menu(user, channel), "away")
    return await _choose(user, await cast(user, channel), "guest-away", name)


async def add(user, name, channel=None):
    """A PC or a saved NPC."""
    try:
        panel = await _tap(user, await cast(user, channel), "npcs")
        return await _choose(user, panel, "join", name)
    except NotOffered:
        panel = await _tap(user, await cast(user, channel), "pcs")
        return await _choose(user, panel, "join", name)


async def remove(user, name, channel=None):
    """Once play has begun, this gives the question."""
    return await _choose(user, await cast(user, channel), "remove", name)


async def gm(user, member, role="co-gm", channel=None):
    """`role` is co-gm, hand-over or remove."""
    form = await _tap(user, await menu(user, channel), "gms")
    return await user.submit(form, {"member": member, "role": role})
