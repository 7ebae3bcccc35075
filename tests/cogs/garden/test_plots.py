"""Dealing, and the list. benchmarks/garden.py has the same solver finish 1,000 of each size."""

from random import Random

import pytest

from cogs.garden import dealer
from cogs.garden.plot import Plot
from tests.cogs.garden.gardening import offered_in
from tests.support.gardens import Ground, finish, provably_safe


@pytest.mark.parametrize("size", [*dealer.SIZES.values(), dealer.LARGEST], ids=str)
def test_an_independent_solver_finishes_it_from_the_list_with_no_guess(size):
    for seed in range(max(2, 100 // size.digs)):
        plot = dealer.deal(size, Random(seed))
        assert plot.dug
        assert Plot.decode(plot.encode()) == plot
        assert finish(plot.encode(), offered_in, Random(seed)) >= size.digs


def test_the_solver_finds_a_guess_and_sees_further_than_the_dealer():
    with pytest.raises(AssertionError, match="takes a guess"):
        finish("p./oo/oo", offered_in, Random(0))
    two_at_once = "p.p/ooo"
    assert not Plot.decode(two_at_once).view().sure_safe
    assert list(provably_safe(Ground(two_at_once).clues(), [(0, 0), (0, 1), (0, 2)])) == [(0, 1)]


def test_an_edge_too_long_for_the_list_keeps_its_sure_beds():
    luck, crowded = Random(1), 0
    plot = dealer.deal(dealer.LARGEST, luck)
    while (view := plot.view()).left:
        assert view.sure_safe <= set(view.offered) <= view.edge
        assert len(view.offered) == min(25, len(view.edge))
        crowded += len(view.edge) > 25
        plot = plot.dig([luck.choice(sorted(view.sure_safe))])
    assert crowded


def test_a_bed_that_touches_no_piggy_opens_its_neighbours():
    assert Plot.decode("p.../..../...p").dig([3]).encode() == "pooo/.ooo/...p"


def test_a_sure_piggy_shows_itself_once_nothing_around_it_is_left_to_dig():
    assert Plot.decode("poo../ooo.p").view().shown == {0}
    assert Plot.decode("p.o/ooo/ooo").view().shown == set()
