"""Words in the reader's language. The code is written in English, and gettext catalogues have the rest."""

import gettext
import io
import logging
import string
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar
from copy import copy
from datetime import date, timedelta
from functools import cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable

from babel import Locale, dates, lists, numbers
from babel.messages import Catalog, Message, mofile, pofile

log = logging.getLogger(__name__)

ENGLISH = "en"
OURS = files("assets") / "languages"
CATALOGUE = "pepita.po"
"""The file in each language's folder."""
CHOICE, LETTERING = "choice", "lettering"
"""The contexts of a variant's or a choice's name, and of the words in a drawing."""

_current = ContextVar("language", default=ENGLISH)
current = _current.get
_other_folders: list[Traversable] = []


class speaking(AbstractContextManager[None]):  # noqa: N801
    """Words made inside this block are in that language, or in English if it has no catalogue."""

    def __init__(self, code: str) -> None:
        self._code = code if code == ENGLISH or code in _catalogues() else ENGLISH

    def __enter__(self) -> None:
        self._token = _current.set(self._code)

    def __exit__(self, *error: object) -> None:
        _current.reset(self._token)


def tr(message: str, /, **fields: object) -> str:
    code = current()
    text = message if code == ENGLISH else _catalogues()[code].gettext(message)
    return text.format_map(fields) if fields else text


def tr_n(one: str, many: str, n: int, /, **fields: object) -> str:
    """Chooses the plural form for the count, which is the field `n`."""
    return _catalogues()[current()].ngettext(one, many, n).format(n=number(n), **fields)


def tr_as(context: str, message: str, /, **fields: object) -> str:
    """For English that needs several translations, such as one for each gender."""
    code = current()
    text = message if code == ENGLISH else _catalogues()[code].pgettext(context, message)
    return text.format_map(fields) if fields else text


class _Later(str):
    __slots__ = ("words",)
    words: Callable[[], str]

    def __str__(self) -> str:
        return self.words()

    def __format__(self, spec: str) -> str:
        return format(self.words(), spec)


def tr_later(message: str, /, **fields: object) -> str:
    """For a constant. It holds the English, and `str`, an f-string or a Screen translates it."""
    return _later(partial(tr, message, **fields))


def tr_later_as(context: str, message: str, /, **fields: object) -> str:
    return _later(partial(tr_as, context, message, **fields))


def _later(translate: Callable[[], str]) -> str:
    with speaking(ENGLISH):
        later = _Later(translate())
    later.words = translate
    return later


def variant_name(variant: str) -> str:
    return _capitalised(tr_as(CHOICE, variant))


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def number(value: float, decimals: int = 0) -> str:
    if current() == ENGLISH:  # It needs none of Babel's data, which takes memory.
        return f"{value:,.{decimals}f}"
    return numbers.format_decimal(value, "#,##0" + f".{'0' * decimals}" * bool(decimals), _locale())


def listed(words: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return lists.format_list([str(word) for word in words], locale=_locale())


def date_of(day: int) -> str:
    """A day's number as a day and a month, such as "3 May"."""
    return dates.format_skeleton("MMMMd", date(1970, 1, 1) + timedelta(day), locale=_locale())


def _locale() -> str:
    return "en_GB" if current() == ENGLISH else current()


def available() -> dict[str, str]:
    """Each language's name for itself, by its code. English is first."""
    return {code: _capitalised(Locale.parse(code).display_name or code) for code in _catalogues()}


def codes() -> list[str]:
    return list(_catalogues())


def first_known(*choices: str | None) -> str:
    """The first code that has a catalogue, or else English. A stored choice's may have been removed."""
    return next((code for code in choices if code and code in _catalogues()), ENGLISH)


def of_locale(locale: str) -> str:
    """The language for one of Discord's locales, such as "es-419"."""
    return first_known(locale.replace("-", "_"), locale.partition("-")[0])


def load(folders: Sequence[Traversable]) -> None:
    """Reads Pepita's catalogues and those in other packages' folders, so that no press waits for it."""
    _other_folders[:] = folders
    _catalogues.cache_clear()
    _catalogues()


def catalogues_in(folder: Traversable) -> dict[str, Traversable]:
    inside = sorted(folder.iterdir(), key=lambda entry: entry.name)
    return {entry.name: entry / CATALOGUE for entry in inside if (entry / CATALOGUE).is_file()}


def read(source: bytes, code: str) -> Catalog:
    return pofile.read_po(
        io.StringIO(source.decode("utf-8-sig"), None), Locale.parse(code), abort_invalid=True
    )


def mismatch(message: Message) -> str:
    """Describes what is wrong with a translation's fields, if anything. A plural form may omit {n}."""
    english, translations = _forms(message.id), _forms(message.string)
    wanted, optional = {field for text in english for field in _fields(text)}, {"n"} if english[1:] else set()
    for text in filter(None, translations):
        try:
            if odd := (_fields(text) ^ wanted) - optional:
                return f"it and the English differ in {{{min(odd)}}}"
        except ValueError as error:
            return str(error)
    return ""


def is_translated(message: Message) -> bool:
    return all(_forms(message.string)) and not message.fuzzy


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text


def _fields(text: str) -> set[str]:
    parts = string.Formatter().parse(text)
    return {f"{name}{conversion or ''}{spec}" for _, name, spec, conversion in parts if name is not None}


@cache
def _catalogues() -> dict[str, gettext.NullTranslations]:
    """Where two packages translate the same English, the first one wins, and Pepita is first."""
    found = {ENGLISH: gettext.NullTranslations()}
    for folder in (OURS, *_other_folders):
        for code, file in catalogues_in(folder).items():
            try:
                catalogue = copy(_compiled(code, file.read_bytes()))  # A fallback would change it.
            except Exception as error:
                log.error("The catalogue %s was left out: %s", file, error)
            else:
                if found.setdefault(code, catalogue) is not catalogue:
                    found[code].add_fallback(catalogue)
    return found


@cache
def _compiled(code: str, source: bytes) -> gettext.GNUTranslations:
    """Compiles a catalogue in memory, so that no .mo file has to be built or shipped."""
    catalogue = read(source, code)
    for message in [message for message in catalogue if message.id]:
        if mismatch(message) or not is_translated(message):
            catalogue.delete(message.id, message.context)
    compiled = io.BytesIO()
    mofile.write_mo(compiled, catalogue)
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
