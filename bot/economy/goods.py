"""What hearts can buy. Keys are stored, and name the art in assets/, so they never change."""

from typing import Literal, NamedTuple

from bot.language import tr_later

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
        Good("crown", "hat", tr_later("Crown"), 60, seen=tr_later("in a crown")),
        Good(FIRST_ROOM, "room", tr_later("Cottage"), 0, seen=tr_later("in the cottage room")),
        Good("garden", "room", tr_later("Garden"), 15, seen=tr_later("in the garden room")),
        Good("beach", "room", tr_later("Beach"), 30, seen=tr_later("in the beach room")),
        Good("space", "room", tr_later("Outer space"), 50, seen=tr_later("in the space room")),
    )
}


def of_kind(kind: Kind) -> list[Good]:
    return [good for good in GOODS.values() if good.kind == kind]
