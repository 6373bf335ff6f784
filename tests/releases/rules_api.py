"""What `rules` offers to import: python -m tests.releases.rules_api > format-2.json"""

import importlib
import inspect
import json
import pkgutil
from types import ModuleType
from typing import TypeVar

import rules


def _parameters(value):
    if not inspect.isfunction(value):
        return ""
    parameters = inspect.signature(value).parameters.values()
    required = (p for p in parameters if p.default is p.empty and "VAR" not in p.kind.name)
    return f"({len(list(required))} of {' '.join(p.name for p in parameters)})"


def _members(cls):
    own = (base for base in cls.__mro__ if base.__module__.startswith("rules"))
    return sorted({name for base in own for name in vars(base) if not name.startswith("_")})


def offered(*, borrowed=False):
    """Each public name's parameters. With `borrowed`, also those that a module imports."""
    found = {}
    for module in pkgutil.walk_packages(rules.__path__, "rules."):
        namespace = importlib.import_module(module.name)
        for name, value in vars(namespace).items():
            home = getattr(value, "__module__", module.name)
            at_home = home == module.name or name in getattr(namespace, "__all__", ())
            if (
                name.startswith("_")
                or isinstance(value, ModuleType | TypeVar)
                or not (at_home or borrowed)
            ):
                continue
            if (
                not borrowed
                and not callable(value)
                and f"\n{name}" not in inspect.getsource(namespace)
            ):
                continue
            found[f"{module.name}.{name}"] = _parameters(value)
            if inspect.isclass(value):
                for member in _members(value):
                    found[f"{module.name}.{name}.{member}"] = _parameters(getattr(value, member))
    return found


if __name__ == "__main__":
    print(json.dumps(offered(), indent=0))
