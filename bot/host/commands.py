"""The list of slash commands, and its registration with Discord."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord
import msgspec
from discord import app_commands

from bot import language
from bot.engine.faults import apology_for
from bot.host.cog import Ask, Cog
from bot.host.slash import HOSTED
from bot.language import CHOICE, ENGLISH, speaking, tr, tr_as
from bot.store import facts
from bot.store.database import Database
from bot.transport import library
from bot.transport.payloads import Json
from bot.ui.screen import Answer, note

log = logging.getLogger(__name__)

ENDPOINT_IS_SET = (
    "The application has an Interactions Endpoint URL, so no command will reach Pepita."
    " Empty that field, under General Information in the developer portal."
)
INVALID_FORM = 50035
LONGEST = 100
"""The most characters in a description or a choice's name."""
_ENTRY_POINT = 4
"""The type of the command that launches an Activity. Discord refuses a list that leaves it out."""


class Commands(app_commands.CommandTree[Any]):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )

    async def register(self, db: Database, cogs: Sequence[Cog]) -> dict[str, str]:
        """Registers the commands if they have changed, since Discord limits how often that may be done.

        Returns the id for mentioning each command, by its full name.
        """
        for cog in cogs:
            for command in cog.commands:
                self.add_command(command)
        about = self.client.application
        if about and about.interactions_endpoint_url:
            log.warning("%s", ENDPOINT_IS_SET)
        if about and about.guild_integration_config and not about.user_integration_config:
            self.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)
            self.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True)
        locales = _locales()
        wanted = [_translated(command.to_dict(self), locales) for command in self.get_commands()]
        digest = hashlib.sha256(msgspec.json.encode([self.client.application_id, wanted])).hexdigest()
        async with db.alone():
            listed = await self._request("GET", query={"with_localizations": "true"})
            kept = [command for command in listed if command.get("type") == _ENTRY_POINT]
            names = {command["name"] for command in listed if command not in kept}
            if names != {command["name"] for command in wanted} or digest != await facts.get(db, "commands"):
                listed = await self._request("PUT", payload=wanted + kept)
                await facts.put(db, "commands", digest)
                log.info("Registered %d commands.", len(wanted))
        ids = {command["name"]: command["id"] for command in listed}
        runnable = (each for each in self.walk_commands() if isinstance(each, app_commands.Command))
        return {each.qualified_name: ids[(each.root_parent or each).name] for each in runnable}

    def needs_server_lists(self) -> bool:
        """Whether a cog's command may look in discord.py's cache of channels and roles. Pepita's own don't.

        An ordinary command or context menu gets the whole interaction, so it might.
        """
        return any(
            HOSTED not in command.extras
            or (isinstance(command, app_commands.Command) and library.options_use_cache(command))
            for command in (*self.get_commands(), *self.walk_commands())
            if not isinstance(command, app_commands.Group)
        )

    async def _request(self, method: str, **parts: Any) -> list[Json]:
        """The library's own `sync` can send only the commands that it knows."""
        path = "/applications/{application_id}/commands"
        try:
            rest, application_id = library.Rest(self.client), self.client.application_id
            commands: list[Json] = await rest.request(method, path, application_id=application_id, **parts)
        except discord.HTTPException as error:
            if error.code == INVALID_FORM:  # This names the command at fault, not its place in the list.
                raise app_commands.CommandSyncFailure(error, self.get_commands()) from None
            raise
        return commands

    async def interaction_check(self, interaction: discord.Interaction[Any], /) -> bool:
        if _answers_for_itself(interaction):
            self.client.router.take_command(interaction.id)
        return True

    async def on_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /
    ) -> None:
        """Hosted handlers catch their own errors, so an error here means a stale command list."""
        if _answers_for_itself(interaction):
            with speaking(language.of_locale(str(interaction.locale))):
                apology, response = str(apology_for(error.__cause__ or error)), interaction.response
            with suppress(discord.HTTPException):
                send = interaction.followup.send if response.is_done() else response.send_message
                await send(apology, ephemeral=True)
            return

        async def outdated(ask: Ask) -> Answer:
            return note(tr("That command has changed. Reload Discord (Ctrl+R) and type it again."))

        log.warning("A command could not be read: %s", error)
        self.client.router.command(interaction.id, outdated, private=True)


def _locales() -> dict[str, str]:
    """Maps each of Discord's locales that has a translation to its language's code."""
    codes = {locale.value: language.of_locale(locale.value) for locale in discord.Locale}
    return {locale: code for locale, code in codes.items() if code != ENGLISH}


def _translated(node: Json, locales: dict[str, str]) -> Json:
    """A command or an option, with its description and choices in every language. Names stay as they are."""
    node = node | _localised(node, "description", tr, locales)
    if node.get("options"):
        node["options"] = [_translated(option, locales) for option in node["options"]]
    if node.get("choices"):
        node["choices"] = [
            each | _localised(each, "name", partial(tr_as, CHOICE), locales) for each in node["choices"]
        ]
    return node


def _localised(node: Json, key: str, translate: Callable[[str], str], locales: dict[str, str]) -> Json:
    found = {}
    for locale, code in locales.items() if key in node else ():
        with speaking(code):
            if node[key] != (text := translate(node[key])) and len(text) <= LONGEST:
                found[locale] = text
    return {f"{key}_localizations": found} if found else {}


def _answers_for_itself(interaction: discord.Interaction[Any]) -> bool:
    """True for an ordinary discord.py command, which sends its own responses."""
    return interaction.command is not None and HOSTED not in interaction.command.extras
