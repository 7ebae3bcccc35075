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
    "bot.engine.shelf": "bot.engine.round_store",
    "bot.store.dailies": "cogs.daily.store",
    "bot.ui.arrivals": "bot.transport.arrivals",
    "bot.ui.asks": "bot.transport.asks",
    "bot.ui.components": "bot.transport.payloads",
    "bot.ui.contests": "bot.ui.leaderboards",
    "bot.ui.doors": "bot.ui.links",
    "bot.ui.floods": "bot.transport.floods",
    "bot.ui.hooks": "bot.transport.webhook_pool",
    "bot.ui.host": "bot.transport.host",
    "bot.ui.painter": "bot.transport.painter",
    "bot.ui.recent": "bot.transport.recent",
    "bot.ui.responder": "bot.transport.responder",
    "bot.ui.rounds.audience": "bot.transport.audience",
    "bot.ui.router": "bot.transport.router",
    "bot.ui.rush": "bot.transport.rush",
    "bot.ui.tasks": "bot.engine.tasks",
    "bot.ui.wire": "bot.transport.api",
    "bot.ui.writer": "bot.transport.writer",
}
"""Each old module, and the one that has its contents now. Those of the daily challenge need its cog."""

NAMES = {
    "bot.engine.boards:DAILY": "cogs.daily.tries:BOARD",
    "bot.engine.boards:STREAK": "cogs.daily.tries:STREAK_BOARD",
    "bot.engine.shelf:Shelf": "bot.engine.round_store:RoundStore",
    "bot.ui.doors:share_daily": "cogs.daily.origin:share_button",
    "bot.ui.hooks:Hooks": "bot.transport.webhook_pool:WebhookPool",
    "bot.ui.host:Host": "bot.transport.host:RunningHost",
    "bot.ui.wire:Wire": "bot.transport.api:DiscordApi",
    "bot.ui.wire:WireError": "bot.transport.api:ApiError",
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
