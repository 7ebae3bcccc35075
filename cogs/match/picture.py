"""The cards on the nursery wall, and their flip."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.kit import Canvas, Reel, animals, backdrop, duration, encode, kept, language, lettering, sprite, tr
from cogs.match.layout import rows_of
from cogs.match.state import MOST_SLIPS, News, View

WIDTH = 400
"""Much wider, and a still frame of twenty babies is over 60 KB."""
MIDDLE, SHELF = 167, 329
"""How far down the middle of the cards is, and the tally."""
_FLOOR, _DUEL_HEIGHT = 298, 310
_PLAYROOM_WIDTH = 500
"""Sharp's room. A phone shrinks a wider picture, which leaves a duel the height for its scores."""
_CARD_AND_GAP = {3: (84, 6), 4: (64, 5), 5: (55, 3)}
"""By the number of rows. Each size costs a drawing of every animal."""
_FLIP = ((0.25, 90), (0.65, 80), (1, 1000))
"""A card's width, and for how many milliseconds it has it."""
_BLINK = 20
"""The shortest frame. Browsers stretch one of 10 milliseconds or less to 100."""
PALETTE = "match/flip-colours"
_SIGNS = {News.PAIR: "match", News.COMPLETED: "match", News.MISMATCH: "miss", News.SLIP: "slip"}
_SLEEPERS = (("pig", 101), ("tiger", 200), ("dog", 299))
"""The same three whatever was dealt, so they give no card away."""
_COVER = (("pig", 96, 112, 232), ("tiger", 118, 250, 220), ("tiger", 118, 390, 220), ("rabbit", 96, 528, 232))


class _Look(NamedTuple):
    face: int | None
    number: int
    """On its back."""
    marked: bool
    """Matched, or if it is face down, seen."""
    sharp: bool


def draw(view: View) -> Image.Image:
    if view.news is News.FAILED:
        return _with_tally(Canvas(_bedroom(_is_duel(view), view.sharp, language.current())), view)
    return _playfield(view, _centres(view))


def flip(view: View) -> Reel:
    """Turns from edge on, with the new side only, so it never shows a card that is now face down.

    Before that comes a blink of the finished playfield, which is all that shows with autoplay off."""
    if not view.flipped or view.news is News.FAILED:
        return ()
    side, centres, duel = _side(view), _centres(view), _is_duel(view)
    *others, last = sorted(view.flipped, key=lambda card: view.faces[card] is None)
    whole = _playfield(view, centres)
    reel = [(encode.patch(whole, (0, 0, *whole.size), palette=PALETTE), _BLINK)]
    for width, ms in _FLIP:  # A frame covers one card, so several cards turn a blink apart.
        for card in (*others, last):
            turning = _turning(_look(view, card), width, side, centres[card], duel)
            reel.append((turning, max(_BLINK, ms - _BLINK * len(others)) if card == last else _BLINK))
    return reel


@lru_cache(maxsize=400)  # Of 2 KB each. In the art cache, any other game's backdrops would evict them all.
def _turning(look: _Look, width: float, side: int, centre: tuple[float, float], duel: bool) -> encode.Patch:
    canvas = Canvas(_room(look.sharp, duel))
    canvas.put(_narrowed(look, width, side), *centre)
    left, top = (round(middle - side / 2) for middle in centre)
    spare = dict(_CARD_AND_GAP.values())[side] - 1  # Any more, and it would cover the next card.
    box = left, top - spare + 1, left + side, top + side + spare
    return encode.patch(canvas.image, box, palette=PALETTE)


@kept
def _narrowed(look: _Look, width: float, side: int) -> Image.Image:
    size = round(side * width), round(side * (1.12 - 0.12 * width))
    return _card(look, side).resize(size, Image.Resampling.BILINEAR)


def cover() -> Image.Image:
    canvas = Canvas(backdrop("match/cover", 640))
    for species, width, x, y in _COVER:
        canvas.put(animals.baby_portrait(species, width), x, y)
    return canvas.image


def _playfield(view: View, centres: dict[int | None, tuple[float, float]]) -> Image.Image:
    canvas = Canvas(_room(view.sharp, _is_duel(view)))
    side = _side(view)
    for card, centre in centres.items():
        if card is None:
            canvas.put(sprite(f"match/emoji/{_SIGNS.get(view.news, 'bottle')}", side - 6), *centre)
        else:
            canvas.put(_card(_look(view, card), side), *centre)
    return _with_tally(canvas, view)


def _with_tally(canvas: Canvas, view: View) -> Image.Image:
    """A picture cannot keep time, so until the round is over it counts pairs."""
    if _is_duel(view):
        return canvas.image
    if view.sharp:
        return canvas.image if view.news is News.FAILED else _with_slips(canvas, view)
    if view.took is None:
        first = (
            "match/pair",
            tr("{found} of {pairs}", found=len(view.matched) // 2, pairs=len(view.faces) // 2),
        )
    else:
        first = "arcade/timer", duration(view.took)
    for (icon, words), x in ((first, 102), (("arcade/star", str(view.finders[0].score)), 257)):
        canvas.put(sprite(icon, 28), x, SHELF)
        canvas.put(lettering(words, 20), x + 19, SHELF, "left")
    return canvas.image


def _with_slips(canvas: Canvas, view: View) -> Image.Image:
    [finder] = view.finders
    tallies = (
        ("match/emoji/slip", f"{finder.slips}/{MOST_SLIPS}", 26),
        ("arcade/star", str(finder.score), 374),
    )
    for icon, words, x in tallies:
        canvas.put(sprite(icon, 32), x, 140)
        canvas.put(lettering(words, 18, outline="#FFFFFF"), x, 172)
    return canvas.image


def _room(sharp: bool, duel: bool) -> Image.Image:
    return (_playroom if sharp else _nursery)(duel)


def _is_duel(view: View) -> bool:
    return len(view.finders) > 1


def _side(view: View) -> int:
    return _CARD_AND_GAP[len(rows_of(view))][0]


def _centres(view: View) -> dict[int | None, tuple[float, float]]:
    rows = rows_of(view)
    step = sum(_CARD_AND_GAP[len(rows)])
    room = _room(view.sharp, _is_duel(view))
    left = (room.width - (len(rows[0]) - 1) * step) / 2
    top = (room.height / 2 if view.sharp else MIDDLE) - (len(rows) - 1) / 2 * step
    return {
        card: (left + x * step, top + y * step) for y, row in enumerate(rows) for x, card in enumerate(row)
    }


def _look(view: View, card: int) -> _Look:
    if (face := view.faces[card]) is None:
        return _Look(None, card + 1, card in view.seen, view.sharp)
    return _Look(face, 0, card in view.matched, view.sharp)


@kept
def _card(look: _Look, side: int) -> Image.Image:
    if look.face is None:
        blank = sprite("match/card-seen" if look.marked else "match/card-back", side)
        return _stamped(blank, lettering(str(look.number), round(side * 0.38)))
    blank = sprite("match/card-matched" if look.marked else "match/card-face", side)
    name, width = animals.SPECIES[look.face], round(side * 0.84)
    # On sharp's small cards a whole baby could not be told from another at a glance.
    baby = sprite(f"animals/emoji/{name}", width) if look.sharp else animals.baby_portrait(name, width)
    return _stamped(blank, baby)


def _stamped(blank: Image.Image, stamp: Image.Image) -> Image.Image:
    card = blank.copy()
    card.alpha_composite(stamp, ((card.width - stamp.width) // 2, (card.height - stamp.height) // 2))
    return card


@kept
def _nursery(duel: bool) -> Image.Image:
    room = backdrop("match/nursery", WIDTH)
    return _without_floor(room) if duel else room


@kept
def _playroom(duel: bool) -> Image.Image:
    room = backdrop("match/playroom", _PLAYROOM_WIDTH)
    return room if duel else ImageOps.fit(room, (WIDTH, room.height))


@kept
def _bedroom(duel: bool, sharp: bool, language_code: str) -> Image.Image:
    """Its backdrop has lettering, so one is kept for each language."""
    canvas = Canvas(backdrop("match/bedtime", WIDTH))
    for species, x in _SLEEPERS:
        canvas.put(animals.animal(species, "baby", "asleep", 180), x, 272, "foot")
    canvas.put(sprite("match/quilt", WIDTH), 0, 0, "corner")
    if sharp:
        return ImageOps.fit(_without_floor(canvas.image), _playroom(duel).size, centering=(0.5, 0.45))
    return _without_floor(canvas.image) if duel else canvas.image


def _without_floor(room: Image.Image) -> Image.Image:
    """A duel has no one tally to show there, and a phone needs the height for the players' scores."""
    return room.resize((WIDTH, _DUEL_HEIGHT), box=(0, 0, WIDTH, _FLOOR))
