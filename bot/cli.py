"""The `pepita` command."""

import argparse
import logging
import sys
from contextlib import aclosing
from importlib.metadata import version

from bot import logs, service, settings
from bot.client import Pepita
from bot.engine.clock import Clock
from bot.settings import SetupError
from bot.store.database import StoreError
from bot.store.sqlite import Sqlite

log = logging.getLogger(__name__)


def main(arguments: list[str] | None = None) -> int:
    args = _parser().parse_args(arguments)
    try:
        service.until_stopped(args.command(args))
    except (SetupError, StoreError) as error:
        print(f"pepita: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pepita", description="A small, warm arcade for a Discord server.")
    parser.add_argument("--version", action="version", version=f"pepita {version('pepita-arcade')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    run = commands.add_parser("run", help="serve Discord, with DISCORD_TOKEN from the environment or .env")
    run.set_defaults(command=_run)
    play = commands.add_parser("play", help="try the bot in your browser, with no token and no Discord")
    play.add_argument(
        "--port", type=int, default=8765, help="on 127.0.0.1; 0 picks a free one (default 8765)"
    )
    play.add_argument("--no-browser", action="store_true", help="only print the page's address")
    play.set_defaults(command=_play)
    return parser


async def _play(args: argparse.Namespace) -> None:
    from bot.play import play  # A bot that serves Discord never loads the playground.

    await play(args.port, browser=not args.no_browser)


async def _run(args: argparse.Namespace) -> None:
    chosen = settings.load()
    token = chosen.token()
    logs.start(token)
    service.point_at(chosen.discord_api_url)
    log.info("The database is %s", chosen.database)
    async with aclosing(await Sqlite.open(chosen.database)) as db:
        bot = Pepita(db, Clock())
        await service.serve(bot, token, lambda: print(f"Invite Pepita: {bot.invite_link}", flush=True))
