"""What hearts can buy. Keys are stored, and name the art in assets/, so they never change."""

from typing import Literal, NamedTuple

Kind = Literal["treat", "hat", "room"]
FIRST_ROOM = "cottage"


class Good(NamedTuple):
    key: str
    kind: Kind
    name: str
    price: int
    effect: str = ""
    """What a treat does for a pet."""


GOODS = {
    good.key: good
    for good in (
        Good("snack", "treat", "Crunchy snack", 1, "Fills hunger, and adds 2 happiness."),
        Good("cake", "treat", "Slice of cake", 2, "Fills hunger and happiness."),
        Good("party-hat", "hat", "Party hat", 3),
        Good("beanie", "hat", "Beanie", 5),
        Good("straw-hat", "hat", "Straw hat", 5),
        Good("beret", "hat", "Beret", 8),
        Good("flower-crown", "hat", "Flower crown", 8),
        Good("chef-hat", "hat", "Chef's hat", 12),
        Good("cowboy-hat", "hat", "Cowboy hat", 12),
        Good("propeller-cap", "hat", "Propeller cap", 15),
        Good("top-hat", "hat", "Top hat", 20),
        Good("pirate-hat", "hat", "Pirate hat", 25),
        Good("wizard-hat", "hat", "Wizard's hat", 30),
        Good("crown", "hat", "Crown", 60),
        Good(FIRST_ROOM, "room", "Cottage", 0),
        Good("garden", "room", "Garden", 15),
        Good("beach", "room", "Beach", 30),
        Good("space", "room", "Outer space", 50),
    )
}


def of_kind(kind: Kind) -> list[Good]:
    return [good for good in GOODS.values() if good.kind == kind]
