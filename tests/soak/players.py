"""Scripted people. Each looks at a message before pressing, and shrugs when nothing happens."""

import asyncio
import re
import time
from random import Random

from bot.economy import goods
from bot.engine.round import Phase
from bot.engine.round_store import decode
from bot.kit import OWN_SCREEN
from bot.playground.protocol import walk
from bot.testing import round_id
from bot.testing.controls import AWKWARD
from bot.transport.taps import DOUBLE_TAP
from cogs.whack.yard import PRIZES
from tests.soak import company
from tests.soak.launcher import SCENES
from tests.soak.troubles import DOUBT_SECONDS
from tests.support.maze.walks import MOVES, way_home
from tests.support.pet.owners import zone_where_it_is
from tests.support.table import control_for

GOODS = ("snack", "cake", "snack", "party-hat", "beanie")
DEEDS = ("feed", "play", "clean", "cure", "rock", "snack", "cake", "step")


def controls(message):
    """The ids of whatever can be pressed."""
    nodes = walk(message.components)
    return [node["custom_id"] for node in nodes if node.get("custom_id") and not node.get("disabled")]


def find(message, ending):
    return (
        next((name for name in controls(message) if re.search(f"{ending}$", name)), None) if message else None
    )


def _is_quick(control):
    """At the table, a move soon after another press is dropped as a second tap."""
    return ":move:" in control and not SCENES[control.split(":")[1]].rules.at_the_table


def offered(message, control):
    return [option["value"] for option in message.control(control)["options"]]


def any_values(message, control, rng):
    options = message.control(control).get("options")
    return [rng.choice(options)["value"]] if options else None


def _towards_the_hat(state, seat, moves):
    return [MOVES[arrow] for arrow in (way_home(state, seat) or [])[:1]]


def _the_other_half(state, seat, moves):
    """In sharp, a twin that nobody has seen turns out to be another card, which is no slip."""
    return [
        move for move in moves if len(state.up) == 1 and state.cards[int(move)] == state.cards[state.up[0]]
    ]


# Without these few rounds would be won, and few rewards paid. Any other game is played at random.
GOOD_MOVES = {
    "maze": _towards_the_hat,
    "match": _the_other_half,
    "four": lambda state, seat, moves: moves[seat : seat + 1],
    "whack": lambda state, seat, moves: [
        move for move in moves if state.visible().holes[int(move)] in PRIZES
    ],
}


class Player:
    def __init__(self, soak, user, neglectful):
        self.soak, self.discord, self.user, self.neglectful = soak, soak.discord, user, neglectful
        self.rng = Random(f"{soak.seed} {user.name}")
        self.games_by_post = {}

    async def live(self):
        """Does first whatever nobody has managed yet, so that even a short soak does it all."""
        await self.command("pet timezone", zone=zone_where_it_is(self.rng.randint(8, 14), self.discord.now()))
        errands = {"gift": self.give, "purchase": self.shop, "pet care": self.tend, "daily": self.daily}
        for game in SCENES:
            if SCENES[game].rules.fewest_seats == 1:
                errands[f"{game} solo"] = lambda game=game: self.game(game, 0)
            errands[f"{game} together"] = lambda game=game: self.game(game, self.rng.randint(1, 2))
        errands["turns pinged"] = lambda: company.by_post(self)
        errands["another game"] = lambda: company.evening(self)
        errands["outing"] = self.outing
        errands["project"] = self.build
        errands["garden"] = self.garden
        errands["stamp book"] = self.stamps
        errands["night"] = self.night
        errands["sounds"] = self.with_sound
        errands["challenge"] = self.challenge
        errands["rival"] = lambda: self.game("maze", self.rng.randint(0, 1), rival=True)
        errands["paid rounds"] = lambda: self.game("maze", 0)
        await self.tend()
        while True:
            lacking = [name for name in errands if not self.soak.counts[name]]
            self.rng.shuffle(lacking)
            name = min(lacking, key=self.soak.attempts.__getitem__, default=None)
            self.soak.attempts[name] += 1
            await errands[name or self.rng.choice([*errands, "pet care"])]()

    async def give(self):
        friend, amount = self.rng.choice(self._friends()), self.rng.randint(1, 3)
        await self.command("hearts give", user=friend, amount=amount)

    async def shop(self):
        if window := await self.command("hearts shop"):
            good = goods.GOODS[self.rng.choice(GOODS)]
            if good.kind != "hat":  # The shop opens at that shelf.
                await self.press(window, find(window, f"shop:{good.kind}"))
            if find(window, "shop:pick") and good.key in offered(window, "shop:pick"):
                await self.press(window, "shop:pick", [good.key])
            await self.press(window, find(window, "shop:take"))

    async def build(self):
        """Goes on from their latest screen of it, which may be from before a kill."""
        if not self._own("project:(give:1|next)") or self.rng.random() < 0.1:
            balance = self._own("^project") or await self.command("hearts show", alone=False)
            await self.press(balance, find(balance, "^project"))
        site = self._own("project:(give:1|next)")
        await self.press(site, find(site, "project:move"))
        await self.press(site, find(site, "project:next"))
        await self.press(site, find(site, f"project:give:{self.rng.choice([1, 5, 5, 25])}"))

    async def garden(self):
        """Digs at random, but mostly peeks first, or few harvests would be paid."""
        screen = await self.command("garden", alone=False)
        for _ in range(4):  # One more than a day's digs.
            if not find(screen, "garden:dig:"):
                return
            values = offered(screen, "garden:dig:")
            safe = [value for value in values if value in self.soak.safe_beds]
            await self.press(screen, "garden:dig:", [self.rng.choice(safe or values)])

    def _own(self, ending):
        """Their latest private message in the server that has such a control."""
        shown = (m for m in reversed(self.discord.messages.values()) if m.private_to is self.user)
        return next((m for m in shown if not m.channel.recipient and find(m, ending)), None)

    async def tend(self):
        card = await self.command("pet show")
        if egg := find(card, "pet:egg"):
            card = await self.press(card, egg)
        await self.press(card, find(card, rf"hatch:{self.user.id}:\d+"))
        await self.press(card, find(card, "remind:on"))
        if self.rng.random() < 0.3:
            await self._choose_for_the_pet(card)
        for deed in () if self.neglectful else self.rng.sample(DEEDS, 5):
            await self._care(card, deed)

    async def _care(self, card, deed):
        if deed == "step":
            deed = r"(care:\d+:scold|pet:fetch:\d+)"
        elif not find(card, f":{deed}"):
            card = await self.press(card, find(card, "pet:extras"))
            if (trick := find(card, r"pet:trick:\d+")) and self.rng.random() < 0.3:
                await self.press(card, trick, any_values(card, trick, self.rng))
                return
            if deed != "cure":
                card = await self.press(card, find(card, r"pet:game:\d+" if deed == "rock" else "pet:treats"))
        await self.press(card, find(card, deed))

    async def _choose_for_the_pet(self, card):
        more = await self.press(card, find(card, "pet:extras"))
        settings = await self.press(more, find(more, "pet:more"))
        door, choice = self.rng.choice(
            [("bedtime", f"sleep-at:{self.rng.choice([22, 0, 2])}"), ("gentle", "be-gentle:.*")]
        )
        shown = await self.press(settings, find(settings, f"pet:{door}"))
        await self.press(shown, find(shown, choice))

    async def outing(self):
        """Presses a far place and then any other, which must come to nothing."""
        shown = await self.command("pet outing")
        if share := find(shown, r"pet:share:\d+"):
            await self.press(shown, share)
            await self.command("pet album")
        elif places := [name for name in (controls(shown) if shown else ()) if name.startswith("pet:go:")]:
            other = await self.command("pet outing")
            await self.press(shown, self.rng.choice(places[3:]))
            await self.press(other, find(other, self.rng.choice(places)))
        else:
            await self.tend()  # It may need a new egg.

    async def stamps(self):
        profile = await self.command("profile")
        if book := await self.press(profile, find(profile, r"stamps:\d+")):
            self.soak.counts["stamp book"] += 1
            if pages := find(book, ":page"):
                await self.press(book, pages, any_values(book, pages, self.rng))

    async def daily(self):
        await self._play(await self.command("daily"), [self.user])

    async def night(self):
        card = await self.command("night", alone=False, length="45 minutes")
        shown = await self.press(card, find(card, r"night:(card:)?play:\d+"))
        if shown and not shown.private_to:  # The card answers first, and the deal follows.
            await asyncio.sleep(0.5)
            shown = next((m for m in reversed(shown.channel.messages) if m.private_to is self.user), None)
        await self._play(shown, [self.user])

    async def challenge(self):
        """Takes on one of the latest two, so that people meet, or posts one."""
        shared = (message for message in self.discord.messages.values() if not message.private_to)
        cards = [message for message in shared if find(message, r"challenge:take:\d+")][-2:]
        if cards and self.rng.random() < 0.7:
            card = self.rng.choice(cards)
        else:
            card = await self.command("challenge", alone=False, user=self.rng.choice(self._friends()))
        if self.rng.random() < 0.5:
            await self.press(card, find(card, r"challenge:return:\d+"))
        if await self.press(card, find(card, r"challenge:take:\d+")):
            await asyncio.sleep(0.5)  # The card answers first, and the start screen follows.
            own = [message for message in card.channel.messages if message.private_to is self.user]
            await self._play(own[-1] if own else None, [self.user])

    async def with_sound(self):
        """Sometimes they walk out of the channel, and sometimes a moderator disconnects the bot."""
        voice, server = self.discord.voice, self.soak.server
        voice.join(self.user, next(channel for channel in server.channels if channel.is_voice))
        lobby = await self.command("whack", alone=False)
        await self.press(lobby, find(lobby, ":sound"))
        await self._play(lobby, [self.user])
        self.soak.counts["sounds"] = len(voice.played)
        if self.rng.random() < 0.5:
            voice.leave(self.rng.choice([self.user, self.discord.bot]), server)

    async def game(self, name, guests, rival=False):
        lobby = await self.command(name, alone=not guests)
        rules = SCENES[name].rules
        wanted = guests and max(guests, rules.fewest_seats - 1)
        friends = self.rng.sample(self._friends(), min(wanted, rules.seats - 1))
        if self.rng.random() < 0.4 and (variant := find(lobby, ":variant")):
            await self.press(lobby, variant, any_values(lobby, variant, self.rng))
        if rival or (not self.soak.lacking and self.rng.random() < 0.25):
            await self.press(lobby, find(lobby, ":rival"), [self.rng.choice(["easy", "fair", "fierce"])])
        for friend in friends:
            await self.press(lobby, find(lobby, ":join"), user=friend)
        await self._play(lobby, [self.user, *friends])

    async def _play(self, message, users):
        hurried = self.soak.lacking and message and ":maze:" not in "".join(controls(message))
        for _ in range(4 if hurried else self.rng.randint(15, 70)):
            if not find(message, ":exit") or message.deleted:
                return
            if find(message, ":replay") and (again := find(message, ":again")):
                if self.rng.random() < 0.7:
                    return
                await self.press(message, self.rng.choice([again, again, find(message, ":replay")]))
            elif go := find(message, ":start") or find(message, ":resume"):
                for guest in users[1:] if "more player" in message.text else ():  # A Join was lost.
                    await self.press(message, find(message, ":(join|again)"), user=guest)
                await self.press(message, go)
            elif self.rng.random() < 0.03:
                await self.press(message, find(message, ":display"))
            elif not any(":move:" in button.custom_id for button in message.buttons):
                return
            else:
                await asyncio.gather(*(self._move(message, user) for user in users))
        for user in users if self.rng.random() < 0.8 else ():
            await self.press(message, find(message, ":exit"), user=user)
            await self.press(message, find(message, ":quit"), user=user)

    async def _move(self, message, user):
        await self._pause()
        if not (leave := find(message, ":exit")):
            return
        rules = SCENES[leave.split(":")[1]].rules
        body = await self.soak.life.ask("round", round_id(message))
        round = decode(rules, body) if body else None
        if not round or round.phase is not Phase.PLAYING or (seat := round.seat_of(user.id)) is None:
            return
        if moves := rules.moves(round.state, seat):
            wise = GOOD_MOVES.get(rules.key) if self.rng.random() < 0.95 else None
            move = self.rng.choice((wise and wise(round.state, seat, moves)) or moves)
            texts = rules.samples(round.state, seat, move) if move in rules.typed_moves else ()
            if SCENES[rules.key].has_hands and len(round.people) > 1:
                message = await self._hand(message, user, move)
            if control := message and control_for(message, move):
                await self.press(message, *control, user=user, pause=False, texts=texts)

    async def _hand(self, shared, user, move):
        """Their latest hand, which may be from before a kill. Now and then they open another."""
        refresh = f":{round_id(shared)}:hand:refresh"
        own = (m for m in reversed(shared.channel.messages) if m.private_to is user and find(m, refresh))
        if not (hand := next(own, None)) or self.rng.random() < 0.05:
            return await self.press(shared, find(shared, f":move:{OWN_SCREEN}"), user=user)
        if not control_for(hand, move):
            await self.press(hand, find(hand, refresh), user=user)
        return hand

    async def command(self, name, /, alone=True, **options):
        await self._pause()
        place = self.rng.choice([*self.soak.server.channels, *[self.discord.dm(self.user)] * alone])
        return await self._act(self.discord.command(self.user, place, name, **options))

    async def press(self, message, control, values=None, user=None, pause=True, texts=()):
        """If a form opens, it gets one of `texts`, or now and then an awkward one."""
        if not control:
            return None
        user, moving = user or self.user, _is_quick(control)
        if pause:
            await self._pause()
        at, moved = self.soak.tapped.get(user.id, (0, False))
        if not (moving and moved) and self.rng.random() < 0.9:  # The rest are second taps.
            await asyncio.sleep(at + DOUBLE_TAP / 1000 - time.monotonic())
        if not message.accepts(control) or message.private_to not in (None, user):  # As after a flood.
            return None
        if values and "options" in message.control(control) and {*values} - {*offered(message, control)}:
            return None  # The list changed during the pause.
        self.soak.tapped[user.id] = time.monotonic(), moving
        seen, twice = message.snapshot(), self.rng.random() < 0.03
        self.soak.counts["repeated events"] += twice
        pressing = self.discord.press(user, seen, control, values, twice)
        return await self._act(pressing, texts)

    async def _pause(self):
        await asyncio.sleep(self.rng.uniform(0.03, 0.2))
        if self.soak.skipping:  # Or new rounds' deadlines would keep the hours from ever passing.
            await asyncio.wait([self.soak.skipping])
        await self.soak.playing.wait()

    async def _act(self, action, texts=()):
        """Returns the message that answers. Nobody waits out 3 s for a bot that has been killed."""
        acting = asyncio.create_task(action)
        self.soak.acting.add(acting)
        acting.add_done_callback(self.soak.acting.discard)
        await asyncio.wait([acting, self.soak.life.ended], return_when=asyncio.FIRST_COMPLETED)
        if not acting.done() or not (interaction := acting.result()).callback:
            return None
        if interaction.modal and texts:
            return await self._fill_in(interaction, texts)
        for _ in range(20):
            if not interaction.message or not interaction.message.loading:
                break
            await asyncio.sleep(0.1)
        return interaction.followups[0] if interaction.followups else interaction.message

    async def _fill_in(self, shown, texts):
        """Some forms are sent twice, and some stay open through a kill or until the next question."""
        [field] = (node for node in walk(shown.modal["components"]) if "max_length" in node)
        text = self.rng.choice(texts if self.rng.random() < 0.8 else AWKWARD)[: field["max_length"]]
        answer = None
        for _ in range(1 + (self.rng.random() < 0.1)):
            await asyncio.sleep(2 * (self.rng.random() < 0.1))
            await self._pause()
            self.soak.counts["forms"] += 1
            answer = await self._act(self.discord.submit(shown, {field["custom_id"]: text}))
        return answer

    def _friends(self):
        return [user for user in self.soak.users if user is not self.user]


class Pest(Player):
    """Plays, is blocked with a round open and a friend in it, tries again, and is let back in."""

    async def live(self):
        self.sure_from = 0
        while True:
            lobby = await self.command("maze", alone=False)
            await self.press(lobby, find(lobby, ":join"), user=self.soak.manager)
            began = time.monotonic()
            if await self._switch_until("is blocked") and (
                answer := await self.command("profile", alone=False)
            ):
                self.soak.counts["blocks"] += 1
                if "🎮" in answer.text and began > self.sure_from:
                    self.soak.served_while_blocked.append(f"A blocked member was shown {answer.text!r}")
            await asyncio.sleep(self.rng.uniform(0, 2))
            self.soak.counts["lifted blocks"] += await self._switch_until("can play here again")
            await self.rng.choice([self.daily, lambda: self.game("maze", 0)])()

    async def _switch_until(self, words):
        for _ in range(2):
            await self._pause()
            channel = self.rng.choice(self.soak.server.channels)
            switch = self.discord.command(self.soak.manager, channel, "arcade-admin block", user=self.user)
            if (told := await self._act(switch)) and words in told.text:
                return True
            if not (told and find(told, "admin:blocked")):
                self.sure_from = time.monotonic() + DOUBT_SECONDS
        return False
