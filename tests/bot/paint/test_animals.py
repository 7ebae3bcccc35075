from itertools import product

import pytest

from bot.paint.animals import HATS, MOODS, SPECIES, STAGES, animal, baby_portrait, close_up
from bot.paint.sprites import sprite

WIDTH = 64


def solid_bounds(image):
    return image.getchannel("A").point(lambda alpha: 255 * (alpha > 100)).getbbox()


def is_whole(image):
    left, top, right, bottom = solid_bounds(image)
    return min(left, top) > 0 and max(right, bottom) < image.width


def test_every_species_stage_and_mood_is_its_own_picture_inside_the_square():
    pictures = {look: animal(*look, WIDTH) for look in product(SPECIES, STAGES, MOODS)}
    assert {(picture.mode, picture.size) for picture in pictures.values()} == {("RGBA", (WIDTH, WIDTH))}
    assert [look for look, picture in pictures.items() if not is_whole(picture)] == []
    assert len({picture.tobytes() for picture in pictures.values()}) == len(pictures)


@pytest.mark.parametrize("species", SPECIES)
def test_a_pet_grows_up_on_one_baseline(species):
    baby, child, adult, elder = (solid_bounds(animal(species, stage, "happy", 100)) for stage in STAGES)
    assert baby[1] > child[1] > adult[1]
    assert all(95 <= bounds[3] <= 97 for bounds in (baby, child, adult, elder))


@pytest.mark.parametrize("species", ["tiger", "rooster"])  # The rooster wears its hat aside.
def test_every_hat_shows_and_fits_on_the_tallest_pose(species):
    pictures = [animal(species, "adult", "playful", 200, hat) for hat in (None, *HATS)]
    assert all(map(is_whole, pictures))
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)


@pytest.mark.parametrize("hat", HATS)
def test_a_hat_is_a_sprite_on_its_own(hat):
    assert is_whole(sprite(f"hats/{hat}", 200))


def test_an_angel_swaps_its_hat_for_a_halo():
    assert animal("pig", "elder", "angel", WIDTH, "crown") == animal("pig", "elder", "angel", WIDTH)


@pytest.mark.parametrize("species", SPECIES)
def test_a_portrait_fills_its_square(species):
    portrait = baby_portrait(species, 90)
    left, top, right, bottom = solid_bounds(portrait)
    assert portrait.size == (90, 90)
    assert is_whole(portrait)
    assert max(right - left, bottom - top) >= 80


@pytest.mark.parametrize("stage", STAGES)
def test_a_close_up_is_larger_and_cuts_nothing_off(stage):
    def shape(image):
        left, top, right, bottom = solid_bounds(image)
        return right - left, bottom - top

    for hat in ("wizard-hat", "party-hat", "chef-hat", "propeller-cap"):
        look = "tiger", stage, "playful", 200, hat
        (width, height), (wider, taller) = shape(animal(*look)), shape(close_up(*look))
        assert wider > 1.1 * width
        assert taller / wider == pytest.approx(height / width, rel=0.02)


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"'cat'.*rat, ox"):
        animal("cat", "baby", "happy", WIDTH)
