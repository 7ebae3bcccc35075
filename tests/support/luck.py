"""Makes the bot's luck follow a seed. As a program, `luck.py SEED ARGUMENTS` is `pepita` with that luck."""

import random
import runpy
import secrets
import sys
from functools import cache

_DRAWS = {"randbits": "getrandbits", "choice": "choice", "randbelow": "randrange"}


def follow(seed, replace=setattr):
    @cache
    def source(module):
        """Each module has its own, so a timer's draw cannot shift a round's. Libraries keep real chance."""
        is_ours = module.partition(".")[0] in ("bot", "cogs", "tests")
        return random.Random(f"{seed} {module}") if is_ours else random.SystemRandom()

    def seeded(method):
        return lambda among: getattr(source(sys._getframe(1).f_globals["__name__"]), method)(among)

    random.seed(seed)
    for name, method in _DRAWS.items():
        replace(secrets, name, seeded(method))


if __name__ == "__main__":
    follow(sys.argv.pop(1))
    runpy.run_module("bot", run_name="__main__")
