"""`pepita doctor`: checks what a start needs, and says how to fix problems. It changes nothing."""

import asyncio
import os
import shlex
import shutil
import stat
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree
from zoneinfo import ZoneInfo

from bot.app import refusals, service, settings
from bot.host import loading
from bot.host.commands import ENDPOINT_IS_SET
from bot.ops import losses
from bot.ops.contact import channel, sound, trial
from bot.ops.errors import SetupError
from bot.paint import animals, encode
from bot.paint.emoji import name_of
from bot.store import cog_tables, location, migrate, sqlite_files
from bot.store.database import Database, StoreError
from bot.transport import library
from bot.transport.api import EMOJI_ROUTE
from bot.transport.voice import VOICE_CHANNEL

LITTLE_SPACE = 100_000_000
LONGEST_WAIT_SECONDS = 30


async def examine(channel_id: int | None) -> bool:
    """Prints a line for each check, and returns whether all passed. A channel replaces the database check."""
    checks: dict[str, Callable[[], Awaitable[str]]] = {
        "Settings": _settings,
        **({} if channel_id else {"Database": _database}),
        "Cogs": _cogs,
        "Assets": _assets,
        "Token": _token,
    }
    faults: list[str] = []
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {await check()}")
        except (SetupError, StoreError, OSError) as error:
            print(f"FAIL  {name}: {'Mend the settings first.' if str(error) in faults else error}")
            faults.append(str(error))
    return not faults and (not channel_id or await _channel(channel_id))


async def _channel(channel_id: int) -> bool:
    try:
        async with _logged_in() as (rest, _):
            about = await channel.Channel(rest, channel_id).look_up()
            if about["type"] == VOICE_CHANNEL:
                return await sound.try_sounds(rest, settings.load().token(), about)
            return await trial.try_everything(rest, about, loading.find().cogs)
    except SetupError as error:
        print(f"FAIL  Channel: {error}")
        return False


async def _settings() -> str:
    settings.load()
    file = settings.ENV_FILE.resolve()
    if sys.platform != "win32" and file.is_file():
        about = file.stat()
        # A file of another owner is shared with the bot through its group.
        others = stat.S_IROTH | (stat.S_IRGRP if about.st_uid == os.geteuid() else 0)
        if about.st_mode & others:
            raise SetupError(f"Other users can read {file}. Run: chmod 600 {shlex.quote(str(file))}")
    return "read from the environment " + (f"and {file}" if file.exists() else f"(no {file})")


async def _database() -> str:
    where = settings.load().database
    if isinstance(where, Path):
        sqlite_files.check_version()
        sqlite_files.check_permissions(where)
        _check_folder(where)
        if not where.exists():
            await losses.check_missing(where)
            return f"{where} will be made at the first start"
    async with aclosing(await losses.connect(where)) as db:
        pending = await migrate.pending(db)
        await _check_cogs_tables(db)
        if not isinstance(where, Path):
            try:
                await asyncio.wait_for(_try_writing(db), LONGEST_WAIT_SECONDS)
            except TimeoutError:
                raise SetupError("Another Pepita is starting or upgrading it. Try again later.") from None
    upgrade = ", and will be upgraded at the next start" if pending else ""
    return f"{location.shown(where)} is sound{upgrade}"


async def _check_cogs_tables(db: Database) -> None:
    for cog in loading.find().cogs:
        try:
            if cog.migrations:
                await cog_tables.pending(db, cog.name, migrate.scripts(cog.migrations))
        except cog_tables.TooNew as error:
            raise SetupError(f"The cog {cog.name} is left out. {error}") from None


async def _try_writing(db: Database) -> None:
    """Checks that migrations could run, by creating and dropping a table."""
    # A bot holds this lock only while it starts. The shards are not claimed, since a bot may be running.
    async with db.alone(), db.transaction() as tx:
        await tx.execute("CREATE TABLE pepita_doctor (n INTEGER)")
        await tx.execute("DROP TABLE pepita_doctor")
    if await db.tables():
        await db.check_writable()


def _check_folder(file: Path) -> None:
    folder = next(parent for parent in file.parents if parent.exists())
    if blocked := sqlite_files.obstacle(file.parent / "backups" / file.name):
        raise SetupError(f"{blocked} cannot be written, so no backup can be made. Mend its permissions.")
    if shutil.disk_usage(folder).free < LITTLE_SPACE:
        raise SetupError(f"The disk of {folder} is nearly full. Free some space.")


async def _cogs() -> str:
    found = loading.find()
    if found.faults:
        left_out = (f"{where} is left out. {fault}" for where, fault in found.faults.items())
        raise SetupError("\n      ".join(left_out))
    return ", ".join(cog.name for cog in found.cogs)


async def _assets() -> str:
    what = "the art"
    try:
        drawings = list(Path(str(files("assets"))).rglob("*.svg"))
        for drawing in drawings:
            what = str(drawing)
            ElementTree.fromstring(drawing.read_bytes())
        what = "the games, art, fonts or time zones"
        covers = [cog.scene.cover() for cog in loading.find().cogs if cog.scene]
        encode.still(covers[0])
        encode.animation([(animals.baby_portrait(species, 32), 100) for species in animals.SPECIES])
        ZoneInfo("Europe/Madrid")
    except Exception as error:
        raise SetupError(
            f"Could not load {what} ({error}). Install Pepita again, in a new environment."
        ) from None
    return f"{len(drawings)} drawings load, and the covers of {len(covers)} games can be painted"


@asynccontextmanager
async def _logged_in() -> AsyncIterator[tuple[library.Rest, str]]:
    """Yields a client and the bot's name. It opens no gateway, so a running bot is not disturbed."""
    chosen = settings.load()
    token = chosen.token()
    service.route_by(chosen)
    async with library.rest_alone(LONGEST_WAIT_SECONDS) as rest:
        rest.insist_on_json()
        with refusals.explained():
            async with asyncio.timeout(service.LOGIN_SECONDS):
                name = await rest.log_in(token)
            yield rest, name


async def _token() -> str:
    async with _logged_in() as (rest, name), asyncio.timeout(service.LOGIN_SECONDS):
        application = await rest.request("GET", "/oauth2/applications/@me")
        if application.get("interactions_endpoint_url"):
            raise SetupError(ENDPOINT_IS_SET)
        shards, starts, _ = await rest.gateway()
        emoji = await _emoji(rest, application["id"]) if settings.load().pepita_emoji_art else "turned off"
    return f"accepted for {name}; shards advised: {shards}; starts left today: {starts}; emoji: {emoji}"


async def _emoji(rest: library.Rest, application_id: str) -> str:
    scenes = [cog.scene for cog in loading.find().cogs if cog.scene]
    wanted = {name_of(*pair) for scene in scenes for pair in scene.emoji_art.items()}
    listed = await rest.request("GET", EMOJI_ROUTE, application_id=application_id)
    return f"{sum(emoji['name'] in wanted for emoji in listed['items'])} of {len(wanted)} uploaded"
