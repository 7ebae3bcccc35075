"""Keeps the import paths and names of earlier releases working. New code imports `bot.kit`."""

import importlib
import pkgutil
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

MODULES = {
    "bot.engine.boards": "bot.economy.boards",
    "bot.engine.chores": "bot.economy.chores",
    "bot.engine.daily": "cogs.daily.tries",
    "bot.engine.goods": "bot.economy.goods",
    "bot.engine.hearts": "bot.economy.hearts",
    "bot.engine.rewards": "bot.economy.rewards",
    "bot.store.dailies": "cogs.daily.store",
}
"""Each old module, and the one that has its contents now."""

NAMES = {
    "bot.engine.boards:DAILY": "cogs.daily.tries:BOARD",
    "bot.engine.boards:STREAK": "cogs.daily.tries:STREAK_BOARD",
}
"""The names in those that have changed, or gone somewhere else."""


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MODULES else None

    def exec_module(self, module: ModuleType) -> None:
        new = importlib.import_module(MODULES[module.__name__])

        def forward(name: str) -> Any:
            elsewhere = NAMES.get(f"{module.__name__}:{name}")
            return pkgutil.resolve_name(elsewhere) if elsewhere else getattr(new, name)

        vars(module).update(__getattr__=forward, __all__=[name for name in dir(new) if name[0] != "_"])


def install() -> None:
    sys.meta_path.append(_OldPaths())
