"""Parsing a typed command such as `/spider new suits:2`, as Discord's message box does."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from discord import AppCommandOptionType as OptionType
from discord.app_commands import Command, Parameter

from bot.model.refusal import Refusal

POINTER = "Type /solitaire play, or / to see every command."
_YES_OR_NO = {"true": True, "yes": True, "false": False, "no": False}


def read_command(
    line: str,
    commands: Iterable[Command[Any, ..., Any]],
    known: Mapping[OptionType, Mapping[str, object]],
) -> tuple[str, dict[str, object]]:
    """Parse a typed slash command into its name and its options, or raise `Refusal`.

    `known` holds the users, channels and roles that an option may name.
    """
    visible = "".join(each for each in line if unicodedata.category(each) != "Cf")
    line = " ".join(visible.strip().strip("`").split())
    by_name = {command.qualified_name: command for command in commands}
    name = " ".join(line.removeprefix("/").lower().split()[:2])
    if not line.startswith("/") or name not in by_name:
        near = difflib.get_close_matches(name, by_name, n=1, cutoff=0.7)
        advice = f"Did you mean /{near[0]}?" if near else POINTER
        raise Refusal(f"That is not a command, and the bot does not read chat. {advice}")
    parameters = {each.display_name: each for each in by_name[name].parameters}
    typed = _split_options(name, " ".join(line[1:].split()[2:]), parameters)
    for option, parameter in parameters.items():
        if parameter.required and option not in typed:
            raise Refusal(f"/{name} needs {option}: ({parameter.description}).")
    words = {OptionType.boolean: _YES_OR_NO, **known}
    return name, {
        option: _value(parameters[option], text, words.get(parameters[option].type, {}))
        for option, text in typed.items()
    }


def _split_options(name: str, text: str, parameters: Mapping[str, Parameter]) -> dict[str, str]:
    unnamed, *pairs = re.split(r"(?:^| )([A-Za-z_-]+) ?: ?", text)
    named = [(option.lower(), value) for option, value in zip(pairs[::2], pairs[1::2], strict=True)]
    if unnamed:
        # As in Discord, the cursor starts in the first option that is required.
        required = (option for option, parameter in parameters.items() if parameter.required)
        named.insert(0, (next(required, ""), unnamed))
    typed = dict(named)
    if len(typed) < len(named) or typed.keys() - parameters.keys():
        offered = " ".join(f"{option}:" for option in parameters)
        advice = f"these options, each once and by name: {offered}" if offered else "no options."
        raise Refusal(f"/{name} takes {advice}")
    return {option: value for option, value in typed.items() if value}


def _value(parameter: Parameter, text: str, words: Mapping[str, object]) -> object:
    words = {choice.name: choice.value for choice in parameter.choices} or words
    if words:
        spellings = {word.lower(): value for word, value in words.items()}
        spellings |= {str(choice.value).lower(): choice.value for choice in parameter.choices}
        if (word := text.lower().lstrip("@#")) not in spellings:
            raise Refusal(f"For {parameter.display_name}: write one of {', '.join(words)}.")
        return spellings[word]
    if parameter.type is not OptionType.integer:
        return text
    if not re.fullmatch(r"#?-?[0-9]{1,15}", text):
        raise Refusal(f"For {parameter.display_name}: write a whole number.")
    return int(text.removeprefix("#"))
