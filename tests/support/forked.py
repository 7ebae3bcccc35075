"""Runs inside a fork: `pepita`, with a folder, an environment and a log of its own."""

import os
import sys

from bot.app import cli
from tests.support import luck


def main(seed, arguments, folder, env):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    log = os.open("log", os.O_WRONLY | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(log, stream)
    sys.stdout, sys.stderr = (os.fdopen(stream, "w", buffering=1, closefd=False) for stream in (1, 2))
    luck.follow(seed)
    sys.exit(cli.main(arguments))
