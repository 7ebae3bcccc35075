"""Only the server of `forks` imports this: what it has done, no fork has to do again."""

import gc
from functools import cache

from bot.host import loading

loading.find = cache(loading.find)


gc.freeze()  # Or a fork's first collection would copy all of the server's memory.
