from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from bot.paint.cache import Store
from bot.paint.encode import Patch


def painter(store):
    drawn = []

    @store.kept
    def square(side, mode="RGB"):
        drawn.append(side)
        return Image.new(mode, (side, side))

    return square, drawn


def test_what_was_used_longest_ago_makes_room():
    square, drawn = painter(Store(100_000))
    for side in (100, 101, 100, 102, 100, 101):
        assert square(side).width == side
    assert drawn == [100, 101, 102, 101]


def test_functions_share_the_budget_but_not_their_results():
    store = Store(100_000)
    (one, _), (other, drawn) = painter(store), painter(store)
    assert one(100) is not other(100)
    assert one(100, mode="L").mode == "L"
    one(101)
    one(102)
    other(100)
    assert drawn == [100, 100]


def test_something_larger_than_the_budget_pushes_nothing_out():
    square, drawn = painter(Store(100_000))
    for side in (10, 500, 10, 500):
        square(side)
    assert drawn == [10, 500, 500]


def test_an_evicted_image_comes_back_from_its_compressed_copy():
    store, drawn = Store(1_000_000), []
    square, _ = painter(store)

    @store.kept_packed
    def gradient():
        drawn.append(Image.linear_gradient("L").convert("RGBA"))
        return drawn[-1]

    first = gradient()
    assert gradient() is first
    for side in range(300, 310):
        square(side)
    assert gradient() is not first
    assert [gradient()] == drawn


def test_threads_keep_to_the_budget():
    store = Store(100_000)
    square, _ = painter(store)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(square, [*range(60, 100)] * 20))
    assert 60_000 < store.used <= 100_000


def test_room_that_is_lent_is_free_until_it_is_given_back():
    store = Store(100_000)
    square, drawn = painter(store)
    for side in (100, 101):
        square(side)
    with store.lending(50_000):
        assert 0 < store.used <= 50_000
        square(102)
        assert store.used <= 50_000
    for side in (103, 102):
        square(side)
    assert drawn == [100, 101, 102, 103]


def test_a_flood_of_encoded_frames_does_not_push_out_compressed_art():
    store, drawn = Store(100_000), []

    @store.kept_packed
    def art():
        drawn.append(1)
        return Image.new("RGB", (50, 50))

    frame = store.kept(lambda number: Patch((0, 0, 1, 1), bytes(5000)))
    art()
    for number in range(100):
        frame(number)
    art()
    assert drawn == [1]
