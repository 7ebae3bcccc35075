"""The zodiac animals, put together from the SVG parts in assets/animals. docs/art.md says how they fit."""

from functools import cache, lru_cache
from xml.etree import ElementTree

from PIL import Image

from bot.paint.sprites import rasterise, svg_source

SPECIES: tuple[str, ...] = (
    "rat", "ox", "tiger", "rabbit", "dragon", "snake", "horse", "goat", "monkey", "rooster", "dog", "pig",
)  # fmt: skip
STAGES: tuple[str, ...] = ("baby", "child", "adult", "elder")
MOODS: tuple[str, ...] = (
    "happy", "hungry", "sad", "sick", "dirty", "asleep",
    "eating", "loved", "playful", "sparkling", "fussy", "sorry", "angel",
)  # fmt: skip
HATS: tuple[str, ...] = (
    "top-hat", "party-hat", "crown", "beret", "straw-hat", "wizard-hat",
    "chef-hat", "flower-crown", "pirate-hat", "beanie", "cowboy-hat", "propeller-cap",
)  # fmt: skip

_SIDE = 200
_WHOLE_SQUARE = f"0 0 {_SIDE} {_SIDE}"


@lru_cache(maxsize=128)
def animal(species: str, stage: str, mood: str, width: int, hat: str | None = None) -> Image.Image:
    """A shared square sprite, with its feet 95% of the way down."""
    return rasterise(_compose(species, stage, mood, hat), width)


@lru_cache(maxsize=64)
def baby_portrait(species: str, width: int) -> Image.Image:
    """The happy baby, as large as the square allows."""
    bounds = animal(species, "baby", "happy", _SIDE).getbbox()
    assert bounds is not None
    left, top, right, bottom = bounds
    side = max(right - left, bottom - top) + 4
    view = f"{(left + right - side) / 2} {(top + bottom - side) / 2} {side} {side}"
    return rasterise(_compose(species, "baby", "happy", None, view), width)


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
