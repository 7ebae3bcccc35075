"""Only the server of `forks` imports this: what it has done, no fork has to do again."""

import gc
from functools import cache
from importlib import import_module

from bot.host import loading

loading.find = cache(loading.find)
for cog in loading.find().cogs:
    if cog.scene:
        cog.scene.cover()  # The doctor paints every one.
# By name, or a linter would remove them.
for module in ("tests.support.forked", "tests.soak.launcher", "bot.app.doctor"):
    import_module(module)

gc.freeze()  # Or a fork's first collection would copy all of the server's memory.
