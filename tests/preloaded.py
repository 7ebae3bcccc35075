"""Only the server of `forks` imports this: what it has done, no fork has to do again."""

import gc
from functools import cache

from bot import loading

loading.find = cache(loading.find)

import tests.forked  # noqa: E402
import tests.soak.launcher  # noqa: E402, F401

gc.freeze()  # Or a fork's first collection would copy all of the server's memory.
