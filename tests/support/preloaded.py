"""Only the server of `forks` imports this: what it has done, no fork has to do again."""

import gc
from functools import cache
from importlib import import_module

from bot.host import loading

loading.find = cache(loading.find)
loading.find()
for module in ("tests.support.forked", "tests.soak.launcher"):  # By name, or a linter would remove them.
    import_module(module)

gc.freeze()  # Or a fork's first collection would copy all of the server's memory.
