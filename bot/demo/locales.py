"""The locales that a visitor can choose, and the slash commands as translated for each."""

from collections.abc import Collection, Iterable
from functools import cache

import discord
from simcord.backend import Backend

from bot.discord_ui.layout import Json
from bot.web.words import tag_of
from engine.language import Language, language_for, languages

DEFAULT_LOCALE: str = discord.Locale.american_english.value


@cache
def locales() -> dict[str, Language]:
    """Return the bot's languages by Discord's locale tag, omitting any that Discord lacks."""
    return {tag: language for language in languages().values() if (tag := _discords_tag(language))}


def best_locale(wishes: Iterable[str]) -> str:
    """Return the Discord locale for the first of a browser's languages that the bot speaks.

    Any regional variant of a language matches. With no match, return `DEFAULT_LOCALE`.
    """
    for wish in wishes:
        language = language_for(wish)
        is_spoken = language.locale.language == wish.split("-")[0]
        if is_spoken and (tag := _discords_tag(language)):
            return tag
    return DEFAULT_LOCALE


def _discords_tag(language: Language) -> str | None:
    tag = tag_of(language)
    known: list[str] = [locale.value for locale in discord.Locale]
    regional = [each for each in known if each.startswith(f"{tag}-")]
    best_first = [tag, f"{tag}-{tag.upper()}", *regional]
    return next((each for each in best_first if each in known), None)


def describe_commands(backend: Backend, allowed: Collection[str], locale: str) -> list[Json]:
    """Return the `allowed` slash commands, as the bot registered them, as JSON for the page.

    A `name` is what is typed, and a `label` is its translation for `locale`, which is shown.
    """
    return [
        {
            "name": name,
            "label": f"{_localized(group, 'name', locale)} {_localized(command, 'name', locale)}",
            "description": _localized(command, "description", locale),
            "options": [_option(option, locale) for option in command.get("options", ())],
        }
        for group in backend.commands[None].values()
        for command in group["options"]
        if (name := f"{group['name']} {command['name']}") in allowed
    ]


def _option(option: Json, locale: str) -> Json:
    return {
        "name": option["name"],
        "label": _localized(option, "name", locale),
        "description": _localized(option, "description", locale),
    }


def _localized(registered: Json, field: str, locale: str) -> str:
    translations = registered.get(f"{field}_localizations") or {}
    return str(translations.get(locale, registered[field]))
