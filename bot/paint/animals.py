"""The zodiac animals, put together from the SVG parts in assets/animals. docs/art.md says how they fit."""

from functools import cache
from xml.etree import ElementTree

from PIL import Image

from bot.language import tr_later, tr_later_as
from bot.paint.cache import kept
from bot.paint.sprites import rasterise, svg_source

SPECIES: tuple[str, ...] = (
    "rat", "ox", "tiger", "rabbit", "dragon", "snake", "horse", "goat", "monkey", "rooster", "dog", "pig",
)  # fmt: skip
STAGES: tuple[str, ...] = ("baby", "child", "adult", "elder")
FORMS: tuple[str, ...] = ("cosy", "clever", "daring")
LOOKS: tuple[str, ...] = (*FORMS, *(f"{form}-prime" for form in FORMS))
"""What a `form` argument takes, besides "". Only adults and elders show one."""
MOODS: tuple[str, ...] = (
    "happy", "hungry", "sad", "sick", "dirty", "asleep",
    "eating", "loved", "playful", "sparkling", "fussy", "sorry", "angel",
)  # fmt: skip
HATS: tuple[str, ...] = (
    "top-hat", "party-hat", "crown", "beret", "straw-hat", "wizard-hat",
    "chef-hat", "flower-crown", "pirate-hat", "beanie", "cowboy-hat", "propeller-cap",
)  # fmt: skip

NAMES = {
    "rat": tr_later("rat"),
    "ox": tr_later("ox"),
    "tiger": tr_later("tiger"),
    "rabbit": tr_later("rabbit"),
    "dragon": tr_later("dragon"),
    "snake": tr_later("snake"),
    "horse": tr_later("horse"),
    "goat": tr_later("goat"),
    "monkey": tr_later("monkey"),
    "rooster": tr_later("rooster"),
    "dog": tr_later("dog"),
    "pig": tr_later("pig"),
}
"""Bare nouns. Their genders differ, so no article or adjective can go with all of them."""
FORM_NAMES = {
    "cosy": tr_later_as("form", "cosy"),
    "clever": tr_later_as("form", "clever"),
    "daring": tr_later_as("form", "daring"),
}
"""Worded so as to follow any species."""
MOOD_NAMES = {
    "happy": tr_later_as("mood", "happy"),
    "hungry": tr_later_as("mood", "hungry"),
    "sad": tr_later_as("mood", "sad"),
    "sick": tr_later_as("mood", "sick"),
    "dirty": tr_later_as("mood", "dirty"),
    "asleep": tr_later_as("mood", "asleep"),
    "eating": tr_later_as("mood", "eating"),
    "loved": tr_later_as("mood", "loved"),
    "playful": tr_later_as("mood", "playful"),
    "sparkling": tr_later_as("mood", "sparkling"),
    "fussy": tr_later_as("mood", "fussy"),
    "sorry": tr_later_as("mood", "sorry"),
    "angel": tr_later_as("mood", "angel"),
}
"""For alt text, worded so as to suit any species."""

_SIDE = 200
_WHOLE_SQUARE = f"0 0 {_SIDE} {_SIDE}"
_CLOSE_UPS = {"baby": (1.3, 44), "child": (1.2, 24), "adult": (1.17, 0), "elder": (1.17, 12)}
"""By stage: how much to enlarge it, and how much of the square is empty even above the tallest hat."""


@kept
def animal(
    species: str, stage: str, mood: str, width: int, hat: str | None = None, form: str = ""
) -> Image.Image:
    """A shared square sprite, with its feet 95% of the way down."""
    return rasterise(_compose(species, stage, mood, hat), width)


@kept
def close_up(
    species: str, stage: str, mood: str, width: int, hat: str | None = None, form: str = ""
) -> Image.Image:
    """Like `animal` with its margins cut off, and enlarged: the young most, or a room would dwarf them."""
    zoom, empty = _CLOSE_UPS[_known(stage, STAGES)]
    view = f"0 {empty} {_SIDE} {_SIDE - empty}"
    image = rasterise(_compose(species, stage, mood, hat, view), round(width * zoom))
    left, top, right, _ = _bounds(image)
    margin = min(left, image.width - right)
    return image.crop((margin, top, image.width - margin, image.height))


@kept
def fitted(
    species: str, stage: str, mood: str, width: int, hat: str | None = None, form: str = ""
) -> Image.Image:
    """As large as the square allows."""
    left, top, right, bottom = _bounds(animal(species, stage, mood, _SIDE, hat))
    side = max(right - left, bottom - top) + 4
    view = f"{(left + right - side) / 2} {(top + bottom - side) / 2} {side} {side}"
    return rasterise(_compose(species, stage, mood, hat, view), width)


def baby_portrait(species: str, width: int) -> Image.Image:
    return fitted(species, "baby", "happy", width)


@kept
def outline(species: str, stage: str, width: int, form: str = "") -> Image.Image:
    """The silhouette of `fitted`, for one that is yet to be met."""
    shape = Image.new("RGBA", (width, width), "#DCC9A8")
    shape.putalpha(fitted(species, stage, "happy", width, None, form).getchannel("A"))
    return shape


def _bounds(image: Image.Image) -> tuple[int, int, int, int]:
    bounds = image.getbbox()
    assert bounds is not None
    return bounds


def _compose(species: str, stage: str, mood: str, hat: str | None, view: str = _WHOLE_SQUARE) -> str:
    """Each file's parts replace those of the same id in the files before it."""
    parts = (
        _parts("animals/figure")
        | _parts(f"animals/stages/{_known(stage, STAGES)}")
        | _parts(f"animals/species/{_known(species, SPECIES)}")
        | (_parts(f"hats/{_known(hat, HATS)}") if hat is not None else {})
        | _parts(f"animals/moods/{_known(mood, MOODS)}")
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">'
        f'<defs>{"".join(parts.values())}</defs><use href="#figure"/></svg>'
    )


@cache
def _parts(name: str) -> dict[str, str]:
    """The markup of each top-level element of an asset, by its id."""
    root = ElementTree.fromstring(svg_source(name))
    return {part.attrib["id"]: ElementTree.tostring(part, encoding="unicode") for part in root}


def _known(name: str, choices: tuple[str, ...]) -> str:
    if name not in choices:
        raise ValueError(f"There is no drawing of {name!r}: choose from {', '.join(choices)}.")
    return name
