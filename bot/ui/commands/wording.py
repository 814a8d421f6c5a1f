"""The descriptions of commands, options and choices, in every language. Names stay English."""

import discord
from discord import app_commands

from engine.language import ENGLISH, Phrase, language_for, speaking


def worded(phrase: Phrase) -> app_commands.locale_str:
    return app_commands.locale_str(str(phrase), phrase=phrase)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language, phrase = language_for(locale.value), string.extras.get("phrase")
        if phrase is None or language is ENGLISH:
            return None
        with speaking(language):
            return str(phrase)
