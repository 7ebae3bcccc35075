"""Where a pet can go, and the postcards that it brings home. Each is drawn in assets/postcards/KEY.svg."""

from dataclasses import dataclass

from bot.language import tr_later, tr_later_as


@dataclass(frozen=True, slots=True)
class Design:
    key: str
    title: str
    caption: str
    """Written as if the pet were speaking."""
    alt: str


@dataclass(frozen=True, slots=True)
class Place:
    key: str
    name: str
    icon: str
    price: int
    """The cost of an outing here, in hearts."""
    designs: tuple[Design, ...]


_PARK = (
    Design(
        "park-1",
        tr_later("Swan lake"),
        tr_later("I hired a swan. It came with ducklings."),
        tr_later("The pet rides a swan boat, followed by ducklings and by Marujito in a rubber ring."),
    ),
    Design(
        "park-2",
        tr_later("A light breeze"),
        tr_later("I went to fly a kite. It had the same idea."),
        tr_later("The pet rides a huge kite, high above the park."),
    ),
    Design(
        "park-3",
        tr_later("The tidy pile"),
        tr_later("Somebody left all these leaves in one place!"),
        tr_later("The pet bursts out of a pile of autumn leaves. Pepita, with a rake, has one on her head."),
    ),
    Design(
        "park-4",
        tr_later("The truce"),
        tr_later("We agreed to be friends until it stops."),
        tr_later("On a rainy night, the pet shares a bench and a red umbrella with Tesla and Marujito."),
    ),
)
_MARKET = (
    Design(
        "market-1",
        tr_later("By the kilo"),
        tr_later("It's official: one watermelon and a canary."),
        tr_later("Pepita weighs the pet on brass scales, against a watermelon with Marujito on top."),
    ),
    Design(
        "market-2",
        tr_later("Just one orange"),
        tr_later("I only took one. The one at the bottom."),
        tr_later("The pet rides a crate down a steep white street, on an avalanche of oranges."),
    ),
    Design(
        "market-3",
        tr_later("Just looking"),
        tr_later("Three hours now. I think the pink one likes me."),
        tr_later(
            "Seen from inside a bakery, the pet and the Piggy gaze through the window at a giant donut."
        ),
    ),
    Design(
        "market-4",
        tr_later("The small bowl"),
        tr_later("I ordered the small one. Don't wait up."),
        tr_later(
            "Under the lanterns of a night market, the pet peers over a giant bowl of noodles. Tesla steals"
            " a prawn."
        ),
    ),
)
_SEASIDE = (
    Design(
        "seaside-1",
        tr_later("Five minutes"),
        tr_later("I only shut my eyes for five minutes."),
        tr_later(
            "Seen from above, the pet sleeps on the beach while crabs give it a mermaid's tail of sand."
        ),
    ),
    Design(
        "seaside-2",
        tr_later("The great wave"),
        tr_later("I only meant to get my feet wet."),
        tr_later("The pet surfs under the curl of a huge blue wave, against a red sun."),
    ),
    Design(
        "seaside-3",
        tr_later("Not a bite"),
        tr_later("Not one fish all day. This sea is empty."),
        tr_later("The pet fishes from a little boat at sunset. Just below it smiles an enormous whale."),
    ),
    Design(
        "seaside-4",
        tr_later("The lighthouse"),
        tr_later("I minded the lamp. The ships have questions."),
        tr_later(
            "The pet stands before a lighthouse's lamp, which throws its giant shadow on the night clouds."
        ),
    ),
)
_MOUNTAIN = (
    Design(
        "mountain-1",
        tr_later("A small souvenir"),
        tr_later("The mountain was missing something."),
        tr_later("The pet stands in a meadow with a mallet. Its own face is carved in the mountain behind."),
    ),
    Design(
        "mountain-2",
        tr_later("The ski lesson"),
        tr_later("I picked it up fast. And the teacher, too."),
        tr_later(
            "The pet rolls downhill in a giant snowball, with skis, a fir tree and the Piggy stuck in it."
        ),
    ),
    Design(
        "mountain-3",
        tr_later("First to the top"),
        tr_later("Six hours' climb. Pepita had the tea ready."),
        tr_later("At sunrise above the clouds, the pet reaches the summit and finds Pepita in an armchair."),
    ),
    Design(
        "mountain-4",
        tr_later("No such thing"),
        tr_later("No sign of the yeti. Lovely armchair, though."),
        tr_later("Under the northern lights, the pet sits by a campfire in the lap of a huge, gentle yeti."),
    ),
)
_FAIR = (
    Design(
        "fair-1",
        tr_later("The carousel"),
        tr_later("I picked the fastest one."),
        tr_later("The pet rides a racing snail on a golden carousel."),
    ),
    Design(
        "fair-2",
        tr_later("Hall of mirrors"),
        tr_later("I met three very good-looking strangers."),
        tr_later("Three mirrors show the pet very tall, very wide and upside down."),
    ),
    Design(
        "fair-3",
        tr_later("The big drop"),
        tr_later("Tesla says that he wasn't scared."),
        tr_later("The pet plunges down a roller coaster. Behind it Tesla is terrified, and Pepita knits."),
    ),
    Design(
        "fair-4",
        tr_later("The best seat"),
        tr_later("The wheel got stuck. I hope nobody fixes it."),
        tr_later("From the top of the big wheel, the pet watches fireworks over the lights of the fair."),
    ),
)
_MOON = (
    Design(
        "moon-1",
        tr_later("Lift-off"),
        tr_later("I built it myself. It is mostly tape."),
        tr_later("The pet flies to the moon in a cardboard rocket, with Tesla clinging to a rope behind."),
    ),
    Design(
        "moon-2",
        tr_later("It's true"),
        tr_later("If it looks smaller tonight, it wasn't me."),
        tr_later("The pet eats in a bite taken out of a moon of cheese, watched by mice in space helmets."),
    ),
    Design(
        "moon-3",
        tr_later("Earthrise"),
        tr_later("I can see our house. You left the light on."),
        tr_later("The pet stands on the moon in a glass bubble. On the huge Earth, one little house is lit."),
    ),
    Design(
        "moon-4",
        tr_later("Star fishing"),
        tr_later("I caught one for you. Then I got sleepy."),
        tr_later("The pet sleeps under a quilt on the crescent moon, with a star on its fishing line."),
    ),
)

PLACES: dict[str, Place] = {
    place.key: place
    for place in (
        Place("park", tr_later_as("place", "Park"), "🌳", 0, _PARK),
        Place("market", tr_later_as("place", "Market"), "🍊", 0, _MARKET),
        Place("seaside", tr_later_as("place", "Seaside"), "🌊", 0, _SEASIDE),
        Place("mountain", tr_later_as("place", "Mountain"), "🗻", 1, _MOUNTAIN),
        Place("fair", tr_later_as("place", "Fair"), "🎡", 2, _FAIR),
        Place("moon", tr_later_as("place", "Moon"), "🌙", 3, _MOON),
    )
}
DESIGNS: dict[str, Design] = {one.key: one for place in PLACES.values() for one in place.designs}
