"""Takes idle waits and repeated work out of the tests that run in simcord."""

import gc
import json
import pickle
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest import mock

from discord import app_commands
from simcord import Env


def _copy(payload):
    return pickle.loads(pickle.dumps(payload))


def _translated_once(translate):
    """Every world syncs the same commands, into each of Discord's thirty locales."""
    known = {}

    async def payload(command, tree, translator):
        key = json.dumps(command.to_dict(tree))
        if key not in known:
            known[key] = await translate(command, tree, translator)
        return _copy(known[key])

    return payload


@contextmanager
def hastened():
    gc.freeze()
    gc.set_threshold(50_000)
    with ExitStack() as stack:
        # simcord looks for a parked task only this often, and the default is 50 ms.
        stack.enter_context(mock.patch.dict(Env._settle_internal.__kwdefaults__, idle=0.002))
        stack.enter_context(mock.patch.object(Env.settle, "__defaults__", (None, 0.002)))
        for module in ("components", "results", "backend.serializers"):
            stack.enter_context(mock.patch(f"simcord.{module}.deepcopy", _copy))
        for module in ("gateway", "http.router"):
            stack.enter_context(
                mock.patch(f"simcord.{module}.copy", SimpleNamespace(deepcopy=_copy))
            )
        for kind in (app_commands.Command, app_commands.Group):
            once = _translated_once(kind.get_translated_payload)
            stack.enter_context(mock.patch.object(kind, "get_translated_payload", once))
        # simcord's clock stands still, so the pause before a collided write is retried would last.
        no_pause = SimpleNamespace(uniform=lambda low, high: 0)
        stack.enter_context(mock.patch("bot.storage.database.random", no_pause))
        yield
