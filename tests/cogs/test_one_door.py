"""A cog reaches the host only through the kit, and runs SQL only on its own tables."""

import ast
import re
from pathlib import Path

import pytest

from bot import kit
from bot.store import cog_tables, migrate

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs/boxes/src/pepita_boxes"
FOLDERS = [*sorted(file.parent for file in ROOT.glob("cogs/*/cog.py")), EXAMPLE]
MADE_BY_THE_HOST = {"pet": {"pets", "pet_memorial", "pet_presses"}, "daily": {"daily_tries"}}
"""These are older than cogs' own migrations."""


def owned(folder):
    scripts = list(migrate.scripts(folder).values())
    return set(cog_tables.shape(scripts)) | MADE_BY_THE_HOST.get(folder.name, set())


COGS_TABLES = set().union(*map(owned, FOLDERS))
TABLES = COGS_TABLES | set(migrate.shape(list(migrate.scripts().values())))


def nodes(folder):
    return [node for file in folder.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))]


def tables_in(source_nodes):
    """Those after an SQL keyword, and those that are passed to `delete_gently`."""
    names = set()
    for node in source_nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            names.update(re.findall(r"\b(?:FROM|JOIN|INTO|UPDATE)\s+(\w+)", node.value))
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "delete_gently":
            names.add(getattr(node.args[0], "value", None))
    return names & TABLES


def test_the_search_finds_tables():
    source = """
await tx.rows(f"SELECT {columns} FROM tries" " JOIN pets USING (user_id)")
await db.delete_gently("ledger", "key", "at < ?", 0)
"""
    assert tables_in(ast.walk(ast.parse(source))) == {"tries", "pets", "ledger"}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_cog_uses_only_its_own_tables(folder):
    assert tables_in(nodes(folder)) <= owned(folder)


def test_the_host_uses_no_table_of_a_cog():
    assert not tables_in(nodes(ROOT / "bot")) & COGS_TABLES


def test_the_example_package_imports_only_what_a_cog_may():
    """import-linter holds this for cogs/, but cannot see a package that is not installed."""
    imported = {node.module for node in nodes(EXAMPLE) if isinstance(node, ast.ImportFrom)}
    imported |= {name.name for node in nodes(EXAMPLE) if isinstance(node, ast.Import) for name in node.names}
    ours = {module for module in imported if module.split(".")[0] in ("bot", "cogs")}
    assert ours <= {"bot.kit", "bot.engine.contract", "bot.language"}


def test_the_kit_holds_only_what_it_lists():
    assert sorted(name for name in vars(kit) if not name.startswith("_")) == sorted(kit.__all__)
