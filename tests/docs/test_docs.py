"""The manual says what the code does."""

import argparse
import re
import subprocess
from pathlib import Path

import pytest
from discord import app_commands

from bot import kit
from bot.app import cli
from bot.app.settings import NAMES, PROXY_NAMES
from tests.support.installed import COGS

ROOT = Path(__file__).parents[2]
PAGES = [page for pattern in ("*.md", "docs/*.md", "benchmarks/*.md") for page in sorted(ROOT.glob(pattern))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_command_list_is_the_bots():
    rows = re.findall(
        r"^\| `/([\w -]+)` \|([^|]*)\|", read("docs/playing.md") + read("docs/managing.md"), re.M
    )
    tops = [command for cog in COGS for command in cog.commands]
    leaves = [
        leaf for top in tops for leaf in (top.commands if isinstance(top, app_commands.Group) else [top])
    ]
    assert {name: re.findall(r"\w+", options) for name, options in rows} == {
        leaf.qualified_name: [option.name for option in leaf.parameters] for leaf in leaves
    }


def test_the_table_of_the_kit_has_each_of_its_names_once():
    cells = re.findall(r"^\| (`[^|]*)\|", read("docs/kit.md"), re.M)
    assert sorted(re.findall(r"`(\w+)`", "".join(cells))) == sorted(kit.__all__)


@pytest.mark.parametrize(
    ("page", "pattern"), [(".env.example", r"^#?([A-Z_]+)="), ("docs/hosting.md", r"^\| `([A-Z_]+)` \|")]
)
def test_the_settings_are_the_bots(page, pattern):
    assert set(re.findall(pattern, read(page), re.M)) == {*NAMES, *PROXY_NAMES}


def test_every_command_and_flag_of_the_command_line_is_documented():
    def spellings(parser):
        for action in parser._actions:
            if isinstance(action, argparse._SubParsersAction):
                for child in action.choices.values():
                    yield f"`{child.prog}"
                    yield from spellings(child)
            elif action.dest not in ("help", "version"):
                yield from action.option_strings

    assert [
        spelling for spelling in spellings(cli._parser()) if spelling not in read("docs/hosting.md")
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere_and_the_readme_lists_the_page(page):
    def leads_somewhere(link):
        path, _, heading = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not heading or heading in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(link)] == []
    assert page == ROOT / "README.md" or f"({page.relative_to(ROOT)})" in read("README.md")


def test_the_install_step_of_an_upgrade_installs_and_does_not_start_the_bot():
    """Going back restores a backup between the two, with the older release's `pepita` command."""
    [command] = re.findall(r"^\| `make` \| Ctrl-C \| `([^`]+)` \|", read("docs/hosting.md"), re.M)
    steps = subprocess.check_output([*command.split(), "--dry-run", "--always-make"], cwd=ROOT, text=True)
    assert "pip install" in steps
    assert "pepita run" not in steps
