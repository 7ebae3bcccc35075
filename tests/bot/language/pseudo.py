"""A made-up language: English, with each Latin letter swapped for a Cyrillic one.

Whatever is still in Latin letters on a screen did not pass through the catalogue.
"""

import re
import string

from babel.messages import Catalog, pofile

from bot import language

LOCALE = "ru"
_LATIN = string.ascii_lowercase + string.ascii_uppercase
_CYRILLIC = "".join(chr(first + place) for first in (0x430, 0x410) for place in range(26))
_THERE, _BACK = str.maketrans(_LATIN, _CYRILLIC), str.maketrans(_CYRILLIC, _LATIN)
_KEPT = re.compile(r"(\{[^{}]*\}|`[^`]*`|<[^<>]*>)")
_NOT_WORDS = re.compile(r"^/\w+ .*|```.*?```|`[^`]*`|<[@#/t:][^<>]*>|\bUTC\b", re.DOTALL)
"""A command to copy, code, mentions, timestamps and emoji."""


def disguised(text):
    return "".join(part if at % 2 else part.translate(_THERE) for at, part in enumerate(_KEPT.split(text)))


def revealed(text):
    return text.translate(_BACK)


def latin_words(text):
    return re.findall(r"[A-Za-z]{2,}", _NOT_WORDS.sub("", text))


def write(english, folder):
    catalogue = Catalog(LOCALE, fuzzy=False)
    for message in (message for message in english if message.id):
        if message.pluralizable:
            one, many = map(disguised, message.id)
            words = (one, *[many] * (catalogue.num_plurals - 1))
        else:
            words = disguised(message.id)
        catalogue.add(message.id, words, context=message.context)
    (folder / LOCALE).mkdir(parents=True)
    with (folder / LOCALE / language.CATALOGUE).open("wb") as file:
        pofile.write_po(file, catalogue)
    return folder
