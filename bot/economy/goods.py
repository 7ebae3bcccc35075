"""What hearts can buy. Keys are stored, and name the art in assets/, so they never change."""

from typing import Literal, NamedTuple

from bot.language import tr_later
from bot.store.wardrobe import dress as dress
from bot.store.wardrobe import outfit as outfit
from bot.store.wardrobe import outfit_and_hearts as outfit_and_hearts
from bot.store.wardrobe import owned as owned
from bot.store.wardrobe import use_up as use_up

Kind = Literal["treat", "hat", "room"]
FIRST_ROOM = "cottage"


class Good(NamedTuple):
    key: str
    kind: Kind
    name: str
    price: int
    effect: str = ""
    """What a treat does for a pet."""
    seen: str = ""
    """For alt text: how a pet is seen with a hat or in a room."""
    pooled: bool = False
    """A room that is not for sale: a server's members build it together, and share the price."""


def _project(key: str, name: str, price: int, seen: str) -> Good:
    return Good(key, "room", name, price, seen=seen, pooled=True)


GOODS = {
    good.key: good
    for good in (
        Good("snack", "treat", tr_later("Crunchy snack"), 1, tr_later("Fills hunger, and adds 2 happiness.")),
        Good("cake", "treat", tr_later("Slice of cake"), 2, tr_later("Fills hunger and happiness.")),
        Good("party-hat", "hat", tr_later("Party hat"), 3, seen=tr_later("in a party hat")),
        Good("beanie", "hat", tr_later("Beanie"), 5, seen=tr_later("in a beanie")),
        Good("straw-hat", "hat", tr_later("Straw hat"), 5, seen=tr_later("in a straw hat")),
        Good("beret", "hat", tr_later("Beret"), 8, seen=tr_later("in a beret")),
        Good("flower-crown", "hat", tr_later("Flower crown"), 8, seen=tr_later("in a flower crown")),
        Good("chef-hat", "hat", tr_later("Chef's hat"), 12, seen=tr_later("in a chef hat")),
        Good("cowboy-hat", "hat", tr_later("Cowboy hat"), 12, seen=tr_later("in a cowboy hat")),
        Good("propeller-cap", "hat", tr_later("Propeller cap"), 15, seen=tr_later("in a propeller cap")),
        Good("top-hat", "hat", tr_later("Top hat"), 20, seen=tr_later("in a top hat")),
        Good("pirate-hat", "hat", tr_later("Pirate hat"), 25, seen=tr_later("in a pirate hat")),
        Good("wizard-hat", "hat", tr_later("Wizard's hat"), 30, seen=tr_later("in a wizard hat")),
        Good("frog-hat", "hat", tr_later("Frog hat"), 35, seen=tr_later("in a frog hat")),
        Good("toadstool", "hat", tr_later("Toadstool"), 45, seen=tr_later("in a toadstool hat")),
        Good("crown", "hat", tr_later("Crown"), 60, seen=tr_later("in a crown")),
        Good("teacup", "hat", tr_later("Pepita's teacup"), 70, seen=tr_later("balancing a teacup")),
        Good("rainbow", "hat", tr_later("Little rainbow"), 130, seen=tr_later("under a little rainbow")),
        Good("nest", "hat", tr_later("Marujito's nest"), 220, seen=tr_later("with a canary's nest on top")),
        Good("sleepy-cat", "hat", tr_later("Tesla, napping"), 350, seen=tr_later("with a cat asleep on top")),
        Good(FIRST_ROOM, "room", tr_later("Cottage"), 0, seen=tr_later("in the cottage room")),
        Good("garden", "room", tr_later("Garden"), 15, seen=tr_later("in the garden room")),
        Good("beach", "room", tr_later("Beach"), 30, seen=tr_later("in the beach room")),
        Good("space", "room", tr_later("Outer space"), 50, seen=tr_later("in the space room")),
        Good("blossom", "room", tr_later("Cherry blossom"), 160, seen=tr_later("under the cherry blossom")),
        Good("aurora", "room", tr_later("Far north"), 300, seen=tr_later("in the snow of the far north")),
        _project("treehouse", tr_later("Treehouse"), 50, tr_later("in the treehouse")),
        _project("reef", tr_later("Coral reef"), 120, tr_later("on the coral reef")),
        _project("library", tr_later("Magic library"), 250, tr_later("in the magic library")),
        _project("castle", tr_later("Cloud castle"), 450, tr_later("at the castle in the clouds")),
    )
}
PROJECTS = tuple(good for good in GOODS.values() if good.pooled)
"""In the order in which a server builds them."""


def of_kind(kind: Kind) -> list[Good]:
    return [good for good in GOODS.values() if good.kind == kind]
