"""The table: the top card in the middle, and the players around it."""

from PIL import Image

from bot.kit import Canvas, Figure, animals, backdrop, kept, lettering, palette, sprite
from cogs.cards.deck import ANIMALS, ANY, PEPITA, SIESTA, TESLA, TURNABOUT
from cogs.cards.figures import seated
from cogs.cards.state import Public, Step, View
from cogs.cards.words import top_card

WIDTH = 480
CARD_WIDTH, CARD_AT = 104, (268, 128)
_FOUR_PLACES = ((56, 202), (56, 54), (424, 54), (424, 202))
_EIGHT_PLACES = ((138, 217), (44, 174), (44, 82), (138, 39), (364, 39), (438, 88), (438, 168), (364, 217))
"""Clockwise, and clear of the top card."""
_SPECIALS = {
    SIESTA: "cards/siesta",
    TURNABOUT: "cards/emoji/turnabout",
    TESLA: "rivals/tesla",
    PEPITA: "rivals/pepita",
}
_COVER = (
    ("rabbit", "clover", 124, 226, 14),
    (TESLA, "drop", 516, 226, -14),
    ("tiger", "berry", 220, 210, 7),
    ("dragon", "star", 420, 210, -7),
    (PEPITA, ANY, 320, 204, 0),
)


def draw(view: View) -> Image.Image:
    public, figures = view.public, seated(view)
    canvas = Canvas(_table(public.direction))
    canvas.put(card(*top_card(public), CARD_WIDTH), *CARD_AT)
    size, places = (88, _FOUR_PLACES) if len(figures) <= len(_FOUR_PLACES) else (66, _EIGHT_PLACES)
    for seat in range(len(figures)):
        x, y = places[seat * len(places) // len(figures)]
        if seat in public.present:
            _seat(canvas, public, seat, figures[seat], (x, y), size)
        else:
            canvas.put(sprite("cards/cushion", size), x, y)
    return canvas.image


def _seat(canvas: Canvas, public: Public, seat: int, figure: Figure, at: tuple[int, int], size: int) -> None:
    (x, y), is_over = at, public.step is Step.OVER
    inward = 1 if x <= WIDTH / 2 else -1
    if seat == (public.winner if is_over else public.turn):
        canvas.put(sprite("cards/spotlight", size + 16), x, y)
    canvas.put(figure.draw(size), x, y)
    if count := public.counts[seat]:
        canvas.put(_count(count), x + inward * size * 0.5, y + size * 0.2)
    mark = "arcade/crown" if seat == public.winner else ""
    if not is_over and public.news and public.news[-1].target == seat:
        mark = "cards/emoji/siesta" if public.news[-1].face == SIESTA else "cards/plus-two"
    if mark:
        canvas.put(sprite(mark, 40), x + inward * size * 0.5, y - size * 0.26)


@kept
def _table(direction: int) -> Image.Image:
    canvas, arrows = Canvas(backdrop("cards/table", WIDTH)), sprite("cards/arrows", WIDTH)
    canvas.put(arrows if direction > 0 else arrows.transpose(Image.Transpose.FLIP_LEFT_RIGHT), 0, 0, "corner")
    return canvas.image


@kept
def _count(count: int) -> Image.Image:
    badge = sprite("cards/count-last" if count == 1 else "cards/count", 38).copy()
    _stamp(badge, lettering(str(count), 24 if count < 10 else 20, palette.INK), 0.55, 0.52)
    return badge


@kept
def card(face: str, suit: str, width: int) -> Image.Image:
    image, inner = sprite(f"cards/card-{suit}", width).copy(), round(width * 0.72)
    _stamp(image, animals.baby_portrait(face, inner) if face in ANIMALS else sprite(_SPECIALS[face], inner))
    mark = sprite(f"cards/emoji/{suit}", round(width * 0.32))
    _stamp(image, mark, 0.22, 0.16)
    _stamp(image, sprite("cards/plus-two", round(width * 0.38)) if face == TESLA else mark, 0.77, 0.83)
    return image


def _stamp(image: Image.Image, stamp: Image.Image, across: float = 0.5, down: float = 0.5) -> None:
    corner = round(image.width * across - stamp.width / 2), round(image.height * down - stamp.height / 2)
    image.alpha_composite(stamp, corner)


def cover() -> Image.Image:
    canvas = Canvas(backdrop("cards/cover", 640))
    for face, suit, x, y, angle in _COVER:
        canvas.put(card(face, suit, 116).rotate(angle, Image.Resampling.BICUBIC, expand=True), x, y)
    return canvas.image
