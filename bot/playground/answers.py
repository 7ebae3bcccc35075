"""An interaction's life: delivery, its one answer within 3 seconds, and its 15-minute token."""

import asyncio
import contextlib
import secrets
import time
from collections import OrderedDict

from bot.playground.gateway import Gateway
from bot.playground.limits import MAX_FILE_BYTES, choice_faults, modal_faults
from bot.playground.model import Interaction, Message, made_at
from bot.playground.protocol import Action, Callback, Json, Refusal
from bot.playground.world import MESSAGES_KEPT, Files, World

ANSWER_SECONDS = 3.0
TOKEN_MS = 15 * 60 * 1000
TOKENS_KEPT = MESSAGES_KEPT + 10_000
USER_INSTALL_FOLLOWUPS = 5


class Answers:
    def __init__(self, world: World, gateway: Gateway) -> None:
        self._world = world
        self._gateway = gateway
        self._by_token: OrderedDict[str, Interaction] = OrderedDict()
        self._awaited: dict[str, asyncio.Event] = {}

    async def deliver(self, interaction: Interaction, data: Json, *, twice: bool = False) -> Interaction:
        """Carries a player's action to the bot, and waits as long as Discord does."""
        world, source = self._world, interaction.source
        await world.travel()
        if source and interaction.action is Action.PRESS:
            interaction.stale = source.deleted or not source.accepts(data["custom_id"])
        if not interaction.stale:
            interaction.id = world.snowflake()
            interaction.token = secrets.token_urlsafe(24)
            interaction.sent_at = time.monotonic()
            self._remember(interaction)
            await self._await_answer(interaction, self._event(interaction, data), twice)
        await world.travel()
        return interaction

    async def _await_answer(self, interaction: Interaction, event: Json, twice: bool) -> None:
        answered = self._awaited[interaction.token] = asyncio.Event()
        try:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(ANSWER_SECONDS):
                    await self._world.travel()
                    for _ in range(2 if twice else 1):
                        self._gateway.dispatch(interaction.channel.server, "INTERACTION_CREATE", event)
                    await answered.wait()
        finally:
            del self._awaited[interaction.token]
        if interaction.callback is None:
            self._world.fault(f"No answer in 3 s to {interaction.what}")

    def _remember(self, interaction: Interaction) -> None:
        self._by_token[interaction.token] = interaction
        while len(self._by_token) > TOKENS_KEPT:
            token, oldest = self._by_token.popitem(last=False)
            # Keep each message's newest token, which its timers need, however many others arrive.
            if oldest.message and not oldest.message.deleted and oldest.message.newest_token == token:
                self._by_token[token] = oldest

    def _event(self, interaction: Interaction, data: Json) -> Json:
        channel, user = interaction.channel, interaction.user
        event = {
            "id": str(interaction.id),
            "application_id": str(self._world.bot.id),
            "type": interaction.action,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel": channel.to_json(),
            "channel_id": str(channel.id),
            "locale": user.locale,
            "app_permissions": str(channel.app_permissions(user)),
            "authorizing_integration_owners": interaction.owners,
            "entitlements": [],
            "attachment_size_limit": MAX_FILE_BYTES,
        }
        if interaction.source:
            event["message"] = interaction.source.to_json()
        if not channel.server:
            return event | {"context": 1, "user": user.to_json()}
        return event | {
            "context": 0,
            "member": user.member_json(channel.server) | {"permissions": str(channel.permissions_of(user))},
            "guild_id": str(channel.server.id),
            "guild": {"id": str(channel.server.id), "locale": "en-US", "features": []},
            "guild_locale": "en-US",
        }

    # The first answer

    def callback(self, token: str, body: Json, files: Files) -> Json:
        interaction = self._by_token.get(token)
        if not interaction:
            raise self._world.objection(404, 10062, "An answer to an unknown interaction")
        interaction.answers += 1
        if interaction.callback is not None:
            raise self._world.objection(400, 40060, f"A second answer to {interaction.what}")
        interaction.seconds = time.monotonic() - interaction.sent_at
        if interaction.seconds > ANSWER_SECONDS:
            late = f"A late answer to {interaction.what}, after {interaction.seconds:.1f} s"
            raise self._world.objection(404, 10062, late)
        self._apply(interaction, body.get("type"), body.get("data") or {}, files)
        interaction.callback = body["type"]
        if interaction.message and interaction.callback != Callback.MODAL:
            interaction.message.newest_token = token
        if answered := self._awaited.get(token):
            answered.set()
        return _receipt(interaction)

    def _apply(self, interaction: Interaction, callback: object, data: Json, files: Files) -> None:
        world, action = self._world, interaction.action
        match callback:
            case Callback.CHOICES if action is Action.AUTOCOMPLETE:
                world.check(choice_faults(data.get("choices") or []))
                interaction.choices = data.get("choices") or []
            case Callback.MESSAGE | Callback.THINKING if action is not Action.AUTOCOMPLETE:
                interaction.message = world.create_message(
                    interaction.channel, data, files, interaction, loading=callback == Callback.THINKING
                )
            case Callback.UPDATE if interaction.source:
                interaction.source.note_use(interaction)
                world.edit_message(interaction.source, data, files)
            case Callback.SILENT if action in (Action.PRESS, Action.SUBMIT):
                if interaction.source:
                    interaction.source.note_use(interaction)
            case Callback.MODAL if action in (Action.COMMAND, Action.PRESS):
                world.check(modal_faults(data))
                interaction.modal = data
            case _:
                world.check([f"a callback of type {callback} cannot answer {interaction.what}"])

    # Later use of the token

    def follow_up(self, token: str, body: Json, files: Files) -> Message:
        interaction = self._holder(token)
        if interaction.callback == Callback.THINKING and interaction.message and interaction.message.loading:
            self._world.edit_message(interaction.message, body, files)
            return interaction.message
        if interaction.user_installed and len(interaction.followups) >= USER_INSTALL_FOLLOWUPS:
            raise self._world.objection(400, 40094, f"Too many followups to {interaction.what}")
        message = self._world.create_message(interaction.channel, body, files, interaction)
        interaction.followups.append(message)
        return message

    def message(self, token: str, name: str) -> Message:
        """The message that a token may read, edit or delete under this name."""
        interaction = self._holder(token)
        original = None if interaction.callback == Callback.MODAL else interaction.message
        reachable = [original] if name == "@original" else [original, *interaction.followups]
        for message in reachable:
            if message and not message.deleted and name in ("@original", str(message.id)):
                return message
        raise Refusal(404, 10008, "Unknown Message")

    def _holder(self, token: str) -> Interaction:
        interaction = self._by_token.get(token)
        if not interaction:
            raise Refusal(404, 10015, "Unknown Webhook")
        if interaction.callback is None:
            raise self._world.objection(404, 10015, f"The token of unanswered {interaction.what} was used")
        if self._world.now() - made_at(interaction.id) > TOKEN_MS:
            raise self._world.objection(401, 50027, f"The expired token of {interaction.what} was used")
        return interaction


def _receipt(interaction: Interaction) -> Json:
    about: Json = {"id": str(interaction.id), "type": interaction.action}
    resource: Json = {"type": interaction.callback}
    message = interaction.message
    if message and interaction.callback in (Callback.MESSAGE, Callback.THINKING, Callback.UPDATE):
        about["response_message_id"] = str(message.id)
        about["response_message_loading"] = message.loading
        about["response_message_ephemeral"] = message.private_to is not None
        resource["message"] = message.to_json()
    return {"interaction": about, "resource": resource}
