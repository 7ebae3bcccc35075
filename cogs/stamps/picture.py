"""A page of the stamp book."""

from PIL import Image, ImageDraw

from bot.kit import Canvas, encode, kept_packed, language, lettering, palette, sprite, tr
from cogs.stamps.catalogue import PAGES, Stamp

SIZE = 640, 484
WIDTH = 192
"""A stamp's size, as in assets/stamps/paper.svg."""
PANEL = 17, 17, WIDTH - 18, 172
ART = 132
_PAPERS = ("#4F8F9B", "#7566AE", "#3B4078", "#5E9463", "#C96F7E", "#4F7FB5")
"""One for each page."""
_PANELS = (palette.SKY, "#FFE49A", "#CDE9B4", "#FFD0D8", "#D9CCF5", "#FFD9B0")
_TILTS = (2, -1.5, 1.5, -2, 1, -1.5)


def draw(page: int, earned: frozenset[str], new: frozenset[str]) -> bytes:
    canvas = Canvas(Image.new("RGB", SIZE, _PAPERS[page]))
    for place, stamp in enumerate(PAGES[page].stamps):
        image = _stamp(page, place, stamp.key in earned, stamp.key in new, language.current())
        canvas.put(image, 112 + place % 3 * 208, 123 + place // 3 * 236)
    return encode.still(canvas.image)


@kept_packed
def _stamp(page: int, place: int, is_earned: bool, is_new: bool, language_code: str) -> Image.Image:
    """Books differ, but they share their stamps."""
    stamp = PAGES[page].stamps[place]
    if not is_earned:
        return _outline(stamp, _PAPERS[page])
    face = _face(stamp, _PANELS[(place + page) % len(_PANELS)], is_new)
    return face.rotate(_TILTS[place], Image.Resampling.BICUBIC, expand=True)


def _face(stamp: Stamp, colour: str, is_new: bool) -> Image.Image:
    face = sprite("stamps/paper", WIDTH).copy()
    ImageDraw.Draw(face).rounded_rectangle(PANEL, 5, colour)
    face.alpha_composite(sprite("stamps/engraving", WIDTH))
    _lay(face, sprite(stamp.art, ART), WIDTH / 2, 103)
    _letter(face, stamp, palette.INK, palette.CREAM)
    if is_new:
        words = lettering(tr("New!"), 24, palette.CREAM)
        left = WIDTH - words.width - 26
        ImageDraw.Draw(face).rounded_rectangle((left, 8, WIDTH - 6, 42), 17, "#E8604F", palette.CREAM, 2)
        _lay(face, words, (left + WIDTH - 6) / 2, 25)
    return face


def _outline(stamp: Stamp, paper: str) -> Image.Image:
    outline, art = sprite("stamps/missing", WIDTH).copy(), sprite(stamp.art, ART)
    shadow = Image.new("RGBA", art.size, palette.CREAM)
    # Lines and glows are left out, so that it reads as a faint print, and not as a blot.
    solid = art.getchannel("A").point(lambda alpha: max(0, alpha - 204) * 5)
    light = Image.composite(art.convert("L"), Image.new("L", art.size), solid)
    shadow.putalpha(light.point(lambda level: max(0, level - 60) // 2))
    _lay(outline, shadow, WIDTH / 2, 103)
    _letter(outline, stamp, palette.CREAM, paper)
    return outline


def _letter(face: Image.Image, stamp: Stamp, ink: str, ground: str) -> None:
    """Its name, and its goal where a real stamp has its price."""
    name = lettering(stamp.name, 26, ink)
    if name.width > WIDTH - 28:
        name = lettering(stamp.name, 26 * (WIDTH - 28) // name.width, ink)
    _lay(face, name, WIDTH / 2, 192)
    if stamp.is_counted:
        face.alpha_composite(lettering(str(stamp.goal), 32, ink, ground), (20, 20))


def _lay(under: Image.Image, over: Image.Image, x: float, y: float) -> None:
    """Keeps the alpha channel right, which `Canvas.put` does only on an opaque image."""
    under.alpha_composite(over, (round(x - over.width / 2), round(y - over.height / 2)))
