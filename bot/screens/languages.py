"""Choosing a language, for a player or for a server's public posts."""

from bot.actions.action import Action
from bot.actions.settings import ChooseServersLanguage
from bot.screens.screen import Option, Screen, Select, page
from engine.language import Language, Phrase, languages, say

AUTOMATIC = "auto"
AS_IN_DISCORD = Phrase("The same as in Discord")


def language_select(action: Action, chosen: str | None) -> Select:
    """Build the list of languages. Each is named in itself, so that its speakers can find it."""
    options = [Option(each.name, code, code == chosen) for code, each in languages().items()]
    automatic = Option(f"🌐 {AS_IN_DISCORD}", AUTOMATIC, chosen not in languages())
    return Select(say("Language"), action, [automatic, *options])


def servers_language(chosen: str | None, in_use: Language) -> Screen:
    return page(
        f"## {say('Language')}",
        say("The language of public posts here is **{language}**.", language=in_use.name),
        language_select(ChooseServersLanguage(), chosen),
        "-# " + say("What a member sees in private is in their own language."),
    )
