"""Translating the descriptions of commands, options and choices. Their names stay in English."""

import discord
from discord import app_commands

from engine.language import ENGLISH, Phrase, language_for, speaking


def worded(phrase: Phrase) -> app_commands.locale_str:
    return app_commands.locale_str(str(phrase), phrase=phrase)


class Translator(app_commands.Translator):
    def __init__(self) -> None:
        self._languages = {locale: language_for(locale.value) for locale in discord.Locale}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, phrase = self._languages[locale], string.extras.get("phrase")
        if phrase is None or language is ENGLISH:
            return None
        with speaking(language):
            return str(phrase)
