"""A small discord.py bot that uses everything the playground draws."""

import asyncio
import contextlib
import io
import time

import discord
from discord import app_commands, ui
from PIL import Image

ARROWS = {"left": "⬅️", "up": "⬆️", "down": "⬇️", "right": "➡️"}
ZONES = ["Europe/Madrid", "America/New_York", "Asia/Tokyo"]


def picture(shade, size=(640, 360)):
    data = io.BytesIO()
    Image.new("RGB", size, (90 + shade * 37 % 160, 170, 130)).save(data, "PNG")
    return discord.File(io.BytesIO(data.getvalue()), "board.png")


def layout(*items):
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def note(text):
    return layout(ui.TextDisplay(text))


def board(score, last="nothing"):
    arrows = [ui.Button(emoji=emoji, custom_id=name) for name, emoji in ARROWS.items()]
    others = [ui.Button(label=name.title(), custom_id=name) for name in ("secret", "name", "ignore")]
    colours = [discord.SelectOption(label=name.title(), value=name, emoji="🎨") for name in ("red", "blue")]
    return layout(
        ui.Container(
            ui.TextDisplay(f"## Toy\n**Score {score}** after {last}"),
            ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description="The board")),
            ui.ActionRow(*arrows, ui.Button(label="Exit", custom_id="exit", style=discord.ButtonStyle.red)),
            ui.ActionRow(ui.Button(label="Add", custom_id="add", style=discord.ButtonStyle.green), *others),
            ui.ActionRow(ui.Select(custom_id="colour", placeholder="Colour", options=colours)),
            ui.ActionRow(ui.UserSelect(custom_id="friends", placeholder="Friends", max_values=2)),
            accent_colour=0xFF86C8,
        )
    )


def name_form():
    modal = ui.Modal(title="Name it", custom_id="naming")
    sizes = [discord.SelectOption(label="Small", default=True), discord.SelectOption(label="Big")]
    modal.add_item(ui.Label(text="Name", component=ui.TextInput(custom_id="name", max_length=32)))
    modal.add_item(ui.Label(text="Size", component=ui.Select(custom_id="size", options=sizes)))
    modal.add_item(ui.TextInput(label="Motto", custom_id="motto", required=False))
    modal.stop()
    return modal


class Toy(discord.AutoShardedClient):
    def __init__(self, intents=None):
        super().__init__(
            intents=intents or discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            guild_ready_timeout=0.01,
        )
        self.tree = app_commands.CommandTree(self)
        self.score = 0
        self.seen = []
        for command in (arcade, maze, say, hold, pet, manage):
            self.tree.add_command(command)

    async def setup_hook(self):
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """The library would wait five seconds between shards."""

    async def on_interaction(self, interaction):
        self.seen.append(interaction)
        respond, data = interaction.response, interaction.data
        match data.get("custom_id"):
            case None | "ignore":
                pass
            case "secret":
                await respond.send_message(view=note(f"Just for {interaction.user.mention}"), ephemeral=True)
            case "name":
                await respond.send_modal(name_form())
            case "naming":
                fields = [row.get("component") or row["components"][0] for row in data["components"]]
                words = [field.get("value", "".join(field.get("values", ()))) for field in fields]
                await respond.edit_message(
                    view=board(self.score, discord.utils.escape_markdown("/".join(words)))
                )
            case "exit":
                await respond.edit_message(view=note("Bye"), attachments=[])
            case control:
                self.score += 1
                view = board(self.score, " ".join([control, *data.get("values", ())]))
                with contextlib.suppress(discord.HTTPException):
                    await respond.edit_message(view=view, attachments=[picture(self.score)])


@app_commands.command(description="Open the toy")
async def arcade(interaction):
    await interaction.response.send_message(view=board(interaction.client.score), file=picture(0))


@app_commands.command(description="Draw a field")
@app_commands.describe(mode="How it plays", width="Tiles across")
@app_commands.choices(mode=[app_commands.Choice(name=m.title(), value=m) for m in ("classic", "hard")])
async def maze(interaction, mode: str = "classic", width: app_commands.Range[int, 5, 13] = 9):
    field = "\n".join(["🟩" * (width - 2) + "🕳️🎩"] * 3)
    heading = ui.Section(
        f"### A {mode} field, {width} wide\n-# Closes <t:{int(time.time()) + 600}:R>",
        accessory=ui.Thumbnail("attachment://board.png", description="A cover"),
    )
    levels = ui.ActionRow(*(ui.Button(label=f"1{n}", emoji="🐷", custom_id=f"hole{n}") for n in range(5)))
    view = layout(
        ui.Container(heading, ui.Separator(), ui.TextDisplay(field), levels, accent_colour=0x7BC86C)
    )
    await interaction.response.send_message(view=view, file=picture(1, (160, 160)))


@app_commands.command(description="Repeat some markdown")
async def say(interaction, text: str):
    await interaction.response.send_message(view=note(text.replace("\\n", "\n")))


@app_commands.command(description="Think until told otherwise")
async def hold(interaction, private: bool = False):
    await interaction.response.defer(ephemeral=private)


@app_commands.command(description="For admins")
@app_commands.default_permissions(manage_guild=True)
@app_commands.guild_only()
async def manage(interaction, channel: discord.TextChannel):
    await interaction.response.send_message(view=note(f"Managing {channel.mention}"))


pet = app_commands.Group(name="pet", description="Your pet")


@pet.command(description="Show a pet")
async def show(interaction, user: discord.User | None = None):
    await interaction.response.send_message(view=note(f"Pet of {(user or interaction.user).display_name}"))


@pet.command(description="Set the time zone")
async def timezone(interaction, zone: str):
    await interaction.response.send_message(view=note(f"Zone `{zone}`"))


@timezone.autocomplete("zone")
async def zones(interaction, typed):
    found = [zone for zone in ZONES if typed.lower() in zone.lower()]
    return [app_commands.Choice(name=f"{zone} (a zone)", value=zone) for zone in found]


@contextlib.asynccontextmanager
async def running(standin, **options):
    base, discord.http.Route.BASE = discord.http.Route.BASE, standin.api_url
    try:
        async with Toy(**options) as toy:
            await toy.login(standin.token)
            connection = asyncio.create_task(toy.connect())
            await standin.ready()
            await toy.wait_until_ready()
            yield toy
        await connection
    finally:
        discord.http.Route.BASE = base
