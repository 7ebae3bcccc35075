"""Finds the cogs: the folders under cogs/, then those of other packages. One with a fault is left out."""

import importlib
import logging
import pkgutil
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import NamedTuple

from bot.host import mistakes
from bot.host.cog import Cog
from bot.store import cog_tables, migrate
from bot.store.database import Database, StoreError

log = logging.getLogger(__name__)

ENTRY_POINTS = "pepita.cogs"
_LEFT_OUT = "The cog %s was left out. %s"


class Found(NamedTuple):
    cogs: list[Cog]
    """In the order of menus."""
    faults: dict[str, str]
    """Why each of the others was left out, by where it is."""


class _Candidate(NamedTuple):
    name: str
    where: str
    load: Callable[[], object]
    distribution: str = ""
    """What pip calls its package. Empty for a folder."""


def discover() -> list[Cog]:
    """The cogs that can run. The log names the others."""
    found = find()
    for where, fault in found.faults.items():
        log.error(_LEFT_OUT, where, fault)
    return found.cogs


async def with_tables(db: Database, cogs: Sequence[Cog]) -> list[Cog]:
    """Brings each cog's tables up to date, and returns the cogs that can run on this database."""
    ready = []
    for cog in cogs:
        try:
            if cog.migrations:
                await cog_tables.upgrade(db, cog.name, migrate.scripts(cog.migrations))
        except StoreError:
            raise
        except Exception as error:
            log.error(_LEFT_OUT, cog.name, f"Its tables were left as they are. {error}")
        else:
            ready.append(cog)
    return ready


def find(package: str = "cogs") -> Found:
    cogs: list[Cog] = []
    faults: dict[str, str] = {}
    for name, where, load, distribution in _candidates(package):
        try:
            cog = load()
            if not isinstance(cog, Cog):
                raise mistakes.Mistake(f"It gives a {type(cog).__name__}, where a Cog is needed.")
            cog = replace(cog, name=cog.name or name)
            mistakes.check(cog, cogs)
        except Exception as error:
            faults[where] = mistakes.worded(error)
            if distribution and isinstance(error, mistakes.NameTaken):
                uninstall = f"{sys.executable} -m pip uninstall {distribution}"
                faults[where] += f" Run `{uninstall}`, or give it names of its own."
        else:
            cogs.append(cog)
    return Found(sorted(cogs, key=lambda cog: cog.order), faults)


def _candidates(package: str) -> Iterator[_Candidate]:
    """Pepita's own come first, and so win any clash."""
    root = importlib.import_module(package)
    for path in root.__path__:
        for entry in pkgutil.iter_modules([path]):
            where = f"{package}/{entry.name}" + ("" if entry.ispkg else ".py")
            yield _Candidate(entry.name, where, partial(_from_folder, package, entry))
        for file in sorted(Path(path).glob("*/cog.py")):
            if not file.with_name("__init__.py").exists():
                yield _Candidate(file.parent.name, f"{package}/{file.parent.name}", _lacks_its_init)
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda point: point.name):
        distribution = point.dist.name if point.dist else point.module
        yield _Candidate(point.name, f"{point.name} (of {distribution})", point.load, distribution)


def _from_folder(package: str, entry: pkgutil.ModuleInfo) -> object:
    if not entry.ispkg:
        raise mistakes.Mistake("It is a stray file. A cog is a folder, with __init__.py and cog.py in it.")
    return importlib.import_module(f"{package}.{entry.name}.cog").COG


def _lacks_its_init() -> object:
    raise mistakes.Mistake("It needs an __init__.py beside its cog.py.")
