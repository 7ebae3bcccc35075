"""The postcards' drawings."""

import io
import re

import pytest
from PIL import Image, ImageChops

from bot.language import speaking
from bot.paint import animals
from bot.paint.sprites import svg_source
from cogs.pet.life.places import DESIGNS
from cogs.pet.outings import postcard

SMALLEST = "snake", "baby", "", None
LARGEST = "ox", "elder", "daring-prime", "wizard-hat"
BUSIEST = "tiger", "elder", "clever-prime", "flower-crown"
MARK = (0, 255, 0)


def pixels(mask):
    return mask.width * mask.height - mask.histogram()[0]


@pytest.mark.parametrize("key", DESIGNS)
def test_the_face_of_the_smallest_and_of_the_largest_pet_is_in_view(key, monkeypatch):
    def marked_face(species, stage, mood, hat, form):
        top = -15 - {"baby": 68, "elder": 104}[stage]
        return f'<rect x="-30" y="{top}" width="60" height="40" fill="rgb{MARK}"/>'

    monkeypatch.setattr(animals, "markup", marked_face)
    for pet in SMALLEST, LARGEST:
        card = postcard.small(key, *pet, 90)
        unlike = ImageChops.difference(card, Image.new("RGB", card.size, MARK)).convert("L")
        # The mark has 37 pixels at scale 1, and no card shows the pet smaller.
        assert pixels(unlike.point(lambda level: level < 40)) > 28


@pytest.mark.parametrize("key", DESIGNS)
def test_a_card_refers_only_to_what_is_drawn_and_reuses_no_id(key):
    files = key, "props", "paper", "missing", f"{key[:-2]}-stamp"
    svg = "".join(svg_source(f"postcards/{name}") for name in files)
    ids = re.findall(r' id="([^"]+)"', svg)
    pets = {f"{origin}-{mood}" for origin in ("pet", "face") for mood in animals.MOODS}
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', svg)) <= {*ids, *pets}


@pytest.mark.parametrize("key", DESIGNS)
def test_a_card_with_the_busiest_pet_fits_the_budget(key):
    picture = postcard.picture(key, *BUSIEST)
    drawn = picture.draw()
    assert picture.slow
    assert len(drawn) <= 90_000
    assert Image.open(io.BytesIO(drawn)).size == (720, 480)


def test_missing_cards_have_clues_of_their_own():
    assert len({postcard.outline(f"fair-{number}", 60).tobytes() for number in (1, 2, 3, 4)}) == 4


def test_a_card_shows_the_form_the_hat_and_the_language():
    def drawn(form="", hat=None):
        return postcard.small("moon-1", "dog", "adult", form, hat, 120).tobytes()

    with speaking("es"):
        spanish = drawn()
    assert len({drawn(), drawn(form="cosy"), drawn(hat="crown"), spanish}) == 4
