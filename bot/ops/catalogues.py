"""Gathers the words to translate, and keeps catalogues up to date with them. See docs/translating.md."""

import argparse
import ast
import io
import pkgutil
import sys
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile
from discord import app_commands

from bot import language
from bot.host import loading
from bot.host.cog import Cog
from bot.language import CHOICE, LETTERING
from bot.paint import captions

PEPITA = ("assets", "bot", "cogs")
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")
"""Dates are left out, so that a catalogue changes only when its words do."""


class Words(NamedTuple):
    english: str | tuple[str, ...]
    context: str | None = None
    comments: Sequence[str] = ()


class _Catalogue(Catalog):
    def _headers(self) -> list[tuple[str, str]]:
        return [header for header in self._get_mime_headers() if header[0] in _HEADERS]

    mime_headers = property(_headers, Catalog._set_mime_headers)


def template(packages: Sequence[str], cogs: Sequence[Cog]) -> Catalog:
    """All the English in these packages' files, and in these cogs' commands and variants."""
    found = Catalog()

    def add(place: str, every: Iterable[Words]) -> None:
        for english, context, comments in every:
            found.add(english, locations=[(place, 0)], auto_comments=comments, context=context)

    for package in packages:
        root = Path(str(files(package)))
        for file in sorted(root.rglob("*.*")):
            add(file.relative_to(root.parent).as_posix(), _in_file(file))
    for cog in cogs:
        add(f"commands/{cog.name}", (words for command in cog.commands for words in _in_command(command)))
        if cog.scene:
            add(f"variants/{cog.name}", (Words(name, CHOICE) for name in cog.scene.rules.variants))
    return found


def _in_file(file: Path) -> Iterator[Words]:
    if file.suffix == ".py":
        yield from _in_code(file.read_text("utf-8"))
    elif file.suffix == ".svg":
        yield from (Words(words, LETTERING) for words in captions.words_in(file.read_text("utf-8")))
    elif file.name == "tips.txt":
        yield from map(Words, file.read_text("utf-8").splitlines())
    elif file.name == "lines.toml":
        yield from _in_table(tomllib.loads(file.read_text("utf-8")), "")


def _in_code(source: str) -> Iterator[Words]:
    """Babel's own extractor cannot see into an f-string before Python 3.12."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        literals = [argument.value if isinstance(argument, ast.Constant) else None for argument in call.args]
        match ast.unparse(call.func).rpartition(".")[2], literals:
            case "tr" | "tr_later", [str(english)]:
                yield Words(english)
            case "tr_n", [str(one), str(many), _]:
                yield Words((one, many))
            case "tr_as" | "tr_later_as", [str(context), str(english)]:
                yield Words(english, context)


def _in_table(value: object, key: str) -> Iterator[Words]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _in_table(inner, f"{key}.{name}".lstrip("."))
    elif isinstance(value, list):
        for inner in value:
            yield from _in_table(inner, key)
    elif isinstance(value, str) and any(map(str.isalpha, value)):
        yield Words(value, comments=[key])


def _in_command(command: object) -> Iterator[Words]:
    if isinstance(command, app_commands.Group):
        yield Words(command.description)
        for inner in command.commands:
            yield from _in_command(inner)
    elif isinstance(command, app_commands.Command):
        yield Words(command.description)
        for option in command.parameters:
            yield Words(option.description)
            yield from (Words(choice.name, CHOICE) for choice in option.choices if not choice.name.isdigit())


def updated(english: Catalog, file: Path) -> bytes:
    """The catalogue with an entry for all that English and no other. Its translations and notes stay."""
    code = file.parent.name
    old = language.read(file.read_bytes() if file.exists() else b"", code)
    new = _Catalogue(code, fuzzy=False, header_comment=old.header_comment if file.exists() else "#")
    new.mime_headers = old.mime_headers
    for wanted in (message for message in english if message.id):
        had = old.get(wanted.id, wanted.context)
        message = wanted.clone()
        message.flags = set()
        if had and had.pluralizable == message.pluralizable:
            message.string, message.user_comments = had.string, had.user_comments
            if had.fuzzy or had.id != message.id:
                message.flags.add("fuzzy")
        elif message.pluralizable:
            message.string = ("",) * new.num_plurals
        new[message.id] = message
    written = io.BytesIO()
    pofile.write_po(written, new, width=0, include_lineno=False)
    return written.getvalue()


def faults(english: Catalog, file: Path, *, complete: bool) -> Iterator[str]:
    """A language that is not `complete` may lack entries, and be behind the code."""
    catalogue = language.read(file.read_bytes(), file.parent.name)
    for message in (message for message in catalogue if message.id):
        if wrong := language.mismatch(message):
            yield f"{message.id!r} has the wrong fields: {wrong}"
        if complete and not english.get(message.id, message.context):
            yield f"{message.id!r} is stale: the code no longer says it"
    for wanted in (message for message in english if message.id and complete):
        had = catalogue.get(wanted.id, wanted.context)
        if not (had and had.id == wanted.id and language.is_translated(had)):
            yield f"{wanted.id!r} has no translation"


def of_pepita() -> Catalog:
    ours = {entry.name for entry in pkgutil.iter_modules([str(files("cogs"))])}
    return template(PEPITA, [cog for cog in loading.find().cogs if cog.name in ours])


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m bot.ops.catalogues", description=__doc__)
    parser.add_argument("new", nargs="?", help="the code of a language to begin, such as fr or pt_BR")
    parser.add_argument(
        "--cog", metavar="MODULE:NAME", help="another package's cog, as its entry point has it"
    )
    given = parser.parse_args(arguments)
    if given.cog:
        cog = pkgutil.resolve_name(given.cog)
        if not cog.languages:
            parser.error("That cog has no `languages` folder.")
        english, folder = template([given.cog.split(":")[0].split(".")[0]], [cog]), Path(str(cog.languages))
    else:
        english, folder = of_pepita(), Path(str(language.OURS))
    if given.new:
        try:
            code = str(Locale.parse(given.new.replace("-", "_")))
        except (ValueError, UnknownLocaleError):
            parser.error(f"{given.new!r} is not the code of a language. Try one like fr or pt_BR.")
        (folder / code).mkdir(parents=True, exist_ok=True)
    every = sorted(inner / language.CATALOGUE for inner in folder.iterdir() if inner.is_dir())
    return max([_update(english, file) for file in every], default=0)


def _update(english: Catalog, file: Path) -> int:
    try:
        file.write_bytes(updated(english, file))
    except (pofile.PoFileError, ValueError, UnknownLocaleError) as error:
        print(f"{file} cannot be read, and was left as it is: {error}")
        return 1
    wrong, left = list(faults(english, file, complete=False)), list(faults(english, file, complete=True))
    print(f"{file}: {len(left) - len(wrong)} of {len(english)} to translate", *wrong, sep="\n  ")
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main())
