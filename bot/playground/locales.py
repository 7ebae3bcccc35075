"""The languages of Discord's apps, and a command as somebody with one of them reads it."""

from bot.playground.protocol import Json

# fmt: off
LOCALES = frozenset({
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id",
    "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN",
    "zh-TW",
})
# fmt: on
_FALLBACKS = {"es-419": "es-ES", "en-US": "en-GB", "en-GB": "en-US"}


def translations(node: Json, key: str) -> dict[str, str]:
    return node.get(f"{key}_localizations") or {}


def wording(node: Json, key: str, locale: str) -> str:
    """The name or the description of a command, an option or a choice."""
    known = translations(node, key)
    return str(known.get(locale) or known.get(_FALLBACKS.get(locale, "")) or node[key])


def localised(command: Json, locale: str) -> Json:
    """With its descriptions and its choices' names in that language. Other names are typed, and stay."""
    shown = command | {"description": wording(command, "description", locale)}
    if "options" in command:
        shown["options"] = [localised(option, locale) for option in command["options"]]
    if "choices" in command:
        shown["choices"] = localised_choices(command["choices"], locale)
    return shown


def localised_choices(choices: list[Json], locale: str) -> list[Json]:
    return [{"name": wording(choice, "name", locale), "value": choice["value"]} for choice in choices]
