"""What an outing can be about. Rounds store places in these lists, so their order never changes."""

import unicodedata
from functools import cache
from typing import NamedTuple

from bot import language
from bot.language import speaking, tr_later_as

THINGS = 12
SHORT = 3


class Theme(NamedTuple):
    name: str
    things: tuple[tuple[str, str], ...]
    """Each one's name, and its sprite or species."""


THEMES = (
    Theme(
        tr_later_as("outing", "Places"),
        (
            (tr_later_as("outing", "Fair"), "pet/sign-fair"),
            (tr_later_as("outing", "Market"), "pet/sign-market"),
            (tr_later_as("outing", "Moon"), "pet/sign-moon"),
            (tr_later_as("outing", "Mountain"), "pet/sign-mountain"),
            (tr_later_as("outing", "Park"), "pet/sign-park"),
            (tr_later_as("outing", "Sea"), "pet/sign-seaside"),
            (tr_later_as("outing", "Lighthouse"), "stamps/lighthouse"),
            (tr_later_as("outing", "Campsite"), "stamps/campfire"),
            (tr_later_as("outing", "Castle"), "cake/castle"),
            (tr_later_as("outing", "Library"), "cake/library"),
            (tr_later_as("outing", "Circus"), "cake/circus"),
            (tr_later_as("outing", "Farm"), "cake/farm"),
        ),
    ),
    Theme(
        tr_later_as("outing", "Hats"),
        (
            (tr_later_as("outing", "Pirate"), "hats/pirate-hat"),
            (tr_later_as("outing", "Chef"), "hats/chef-hat"),
            (tr_later_as("outing", "Cowboy"), "hats/cowboy-hat"),
            (tr_later_as("outing", "Wizard"), "hats/wizard-hat"),
            (tr_later_as("outing", "Crown"), "hats/crown"),
            (tr_later_as("outing", "Party"), "hats/party-hat"),
            (tr_later_as("outing", "Top hat"), "hats/top-hat"),
            (tr_later_as("outing", "Beanie"), "hats/beanie"),
            (tr_later_as("outing", "Beret"), "hats/beret"),
            (tr_later_as("outing", "Straw"), "hats/straw-hat"),
            (tr_later_as("outing", "Flowers"), "hats/flower-crown"),
            (tr_later_as("outing", "Cap"), "hats/propeller-cap"),
        ),
    ),
    Theme(
        tr_later_as("outing", "Animals"),
        (
            (tr_later_as("outing", "Rat"), "rat"),
            (tr_later_as("outing", "Ox"), "ox"),
            (tr_later_as("outing", "Tiger"), "tiger"),
            (tr_later_as("outing", "Rabbit"), "rabbit"),
            (tr_later_as("outing", "Dragon"), "dragon"),
            (tr_later_as("outing", "Snake"), "snake"),
            (tr_later_as("outing", "Horse"), "horse"),
            (tr_later_as("outing", "Goat"), "goat"),
            (tr_later_as("outing", "Monkey"), "monkey"),
            (tr_later_as("outing", "Rooster"), "rooster"),
            (tr_later_as("outing", "Dog"), "dog"),
            (tr_later_as("outing", "Pig"), "pig"),
        ),
    ),
    Theme(
        tr_later_as("outing", "Things to eat"),
        (
            (tr_later_as("outing", "Apple"), "pet/snack"),
            (tr_later_as("outing", "Pizza"), "cake/pizza"),
            (tr_later_as("outing", "Rice"), "pet/bowl"),
            (tr_later_as("outing", "Ice cream"), "cake/ice-cream"),
            (tr_later_as("outing", "Cheese"), "cake/cheese"),
            (tr_later_as("outing", "Carrot"), "cake/carrot"),
            (tr_later_as("outing", "Donut"), "marujito/donut"),
            (tr_later_as("outing", "Corn"), "maze/corn"),
            (tr_later_as("outing", "Watermelon"), "cake/watermelon"),
            (tr_later_as("outing", "Bread"), "cake/bread"),
            (tr_later_as("outing", "Egg"), "cake/egg"),
            (tr_later_as("outing", "Grapes"), "cake/grapes"),
        ),
    ),
    Theme(
        tr_later_as("outing", "Odds and ends"),
        (
            (tr_later_as("outing", "Ball"), "pet/ball"),
            (tr_later_as("outing", "Broom"), "pet/broom"),
            (tr_later_as("outing", "Scissors"), "pet/scissors"),
            (tr_later_as("outing", "Dice"), "stamps/dice"),
            (tr_later_as("outing", "Candle"), "stamps/candle"),
            (tr_later_as("outing", "Wand"), "stamps/wand"),
            (tr_later_as("outing", "Gift"), "arcade/gift"),
            (tr_later_as("outing", "Chair"), "stamps/rocker"),
            (tr_later_as("outing", "Suitcase"), "pet/suitcase"),
            (tr_later_as("outing", "Ticket"), "stamps/ticket"),
            (tr_later_as("outing", "Clock"), "arcade/timer"),
            (tr_later_as("outing", "Paint"), "project/paint-pot"),
        ),
    ),
)


def names(theme: int) -> list[str]:
    return [str(name) for name, _ in THEMES[theme].things]


def folded(word: str) -> str:
    """Only its letters and digits, with no case or accents. A word that has none stays as it is."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word).casefold())) or word


@cache
def forbidden(theme: int, spoken: str) -> frozenset[str]:
    """The folded names of all its things, singular and plural.

    Another language's short names are left out: "pan" and "Mars" are good alibis in English.
    """
    words: set[str] = set()
    for code in (spoken, *language.codes()):
        with speaking(code):
            spelled = (folded(word) for name in names(theme) for word in (name, name.split()[-1]))
            words.update(word.removesuffix("s") for word in spelled if code == spoken or len(word) > SHORT)
    return frozenset(word + ending for word in words for ending in ("", "s", "es"))
