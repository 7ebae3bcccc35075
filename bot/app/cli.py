"""The `pepita` command."""

import argparse
import io
import re
import sys
from contextlib import aclosing
from importlib.metadata import version
from pathlib import Path
from typing import NoReturn

from bot.app import service, settings
from bot.app.run import run
from bot.ops import backups, copy, losses
from bot.ops.errors import SetupError
from bot.store import location
from bot.store.database import StoreError
from bot.store.shards import WHOLE, Shards

MOST_SHARDS = 4096


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A pipe on Windows cannot take every letter of a path.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parser().parse_args(arguments)
    try:
        finished = service.until_stopped(args.command(args))
    except (SetupError, StoreError) as error:
        print(f"pepita: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"pepita: {where}{error.strerror or error}.", file=sys.stderr)
        return 1
    if not finished and args.command not in (_run, _play):
        print("pepita: Stopped before the end.", file=sys.stderr)
        return 1
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse repeats the arguments that it refuses, and an address among them has a password."""
        super().error(re.sub(r"(?s)\S*(://|[=@]).*", "…", message))


def _file(text: str) -> Path:
    if location.is_address(text):
        raise argparse.ArgumentTypeError("must be a file, not an address. PEPITA_DATABASE names the database")
    return Path(text)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="pepita", description="A small, warm arcade for a Discord server.")
    parser.add_argument("--version", action="version", version=f"pepita {version('pepita-arcade')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="serve Discord, with DISCORD_TOKEN from the environment or .env")
    run.add_argument("--shards", help="run only these shards, such as 0-3 or 0,2 (needs PostgreSQL)")
    run.add_argument("--shard-count", type=int, help="how many shards all the processes have together")
    run.set_defaults(command=_run)

    play = commands.add_parser("play", help="try the bot in your browser, with no token and no Discord")
    play.add_argument(
        "--port", type=int, default=8765, help="on 127.0.0.1; 0 picks a free one (default 8765)"
    )
    play.add_argument("--no-browser", action="store_true", help="only print the page's address")
    play.set_defaults(command=_play)

    checks = commands.add_parser("doctor", help="check the settings, database, cogs, assets and token")
    checks.add_argument(
        "--channel",
        metavar="ID",
        help="try every kind of message in this channel (its id or link), or the sounds in a voice channel",
    )
    checks.set_defaults(command=_doctor)

    db = commands.add_parser("db", help="back up, restore, renew or copy a database")
    deeds = db.add_subparsers(required=True, metavar="COMMAND")
    backup = deeds.add_parser("backup", help="write a backup, even while the bot runs")
    backup.add_argument(
        "file", nargs="?", type=_file, help="a .db file, or a folder (default: in data/backups)"
    )
    backup.set_defaults(command=_back_up)
    restore = deeds.add_parser("restore", help="put a backup in the database's place, with the bot stopped")
    restore.add_argument("file", type=_file, help="the backup")
    restore.set_defaults(command=_restore)
    afresh = deeds.add_parser("new", help="start afresh with an empty database, and keep the old one aside")
    afresh.set_defaults(command=_start_afresh)
    move = deeds.add_parser("copy", help="copy everything into an empty database, with the bot stopped")
    move.add_argument("source", metavar="SOURCE", help="a SQLite file, or postgresql://…")
    move.add_argument("target", metavar="TARGET", help="the same; it must be empty")
    move.set_defaults(command=_copy)
    return parser


async def _run(args: argparse.Namespace) -> None:
    await run(_shards(args.shards, args.shard_count))


def _shards(chosen: str | None, total: int | None) -> Shards:
    if total is None:
        if chosen is not None:
            raise SetupError("--shards needs --shard-count too: the number of shards in all.")
        return WHOLE
    if not 1 <= total <= MOST_SHARDS:
        raise SetupError(f"--shard-count must be from 1 to {MOST_SHARDS}.")
    ids: set[int] = set()
    for part in (f"0-{total - 1}" if chosen is None else chosen).split(","):
        span = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[-–]\s*([0-9]{1,9})\s*)?", part)
        if not span or not int(span[1]) <= int(span[2] or span[1]) < total:
            raise SetupError(f"--shards takes numbers and ranges from 0 to {total - 1}, such as 0-3 or 0,2.")
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return Shards(tuple(sorted(ids)), total)


async def _play(args: argparse.Namespace) -> None:
    from bot.app.play import play  # A bot that serves Discord never loads the playground.

    await play(args.port, browser=not args.no_browser)


async def _doctor(args: argparse.Namespace) -> None:
    from bot.app import doctor  # Imported here, so that they take no memory in a running bot.
    from bot.ops.contact import channel

    if not await doctor.examine(None if args.channel is None else channel.channel_id(args.channel)):
        raise SetupError("Mend what failed, and run this again.")


async def _back_up(args: argparse.Namespace) -> None:
    where = settings.load().database
    if isinstance(where, Path) and not where.is_file():
        await losses.check_missing(where)
        raise SetupError(f"There is no database at {where}.")
    async with aclosing(await losses.connect(where)) as db:
        print(f"Backed up to {await backups.back_up(db, args.file)}")


async def _restore(args: argparse.Namespace) -> None:
    where, file = settings.load().database, args.file.resolve()
    if file == where:
        raise SetupError(f"{file} is the database itself. Name a backup.")
    async with backups.opened(file) as backup:
        print(await backups.restore(backup, where))


async def _start_afresh(args: argparse.Namespace) -> None:
    print(await backups.start_afresh(settings.load().database))


async def _copy(args: argparse.Namespace) -> None:
    origin, goal = settings.database_at(args.source, "SOURCE"), settings.database_at(args.target, "TARGET")
    if origin == goal:
        raise SetupError("SOURCE and TARGET are the same database.")
    if isinstance(origin, Path) and not origin.is_file():
        raise SetupError(f"There is no database at {origin}.")
    # Both are locked against a running bot, whose later writes would not be copied.
    async with (
        aclosing(await location.connect(origin, claim=WHOLE, upgrade=False)) as source,
        aclosing(await location.connect(goal, claim=WHOLE, upgrade=False)) as target,
    ):
        rows = await copy.copy(source, target, lambda news: print(news, flush=True))
    print(f"Copied and verified {rows:,} rows. Point PEPITA_DATABASE at {location.shown(goal)} to use them.")
