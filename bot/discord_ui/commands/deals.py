"""The slash commands that deal cards: `new`, `race` and `together`."""

import inspect
from collections.abc import Callable
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.actions.deals import DealGame, DealInPublic
from bot.discord_ui.commands.wording import worded
from bot.discord_ui.request import DiscordRequest
from bot.discord_ui.respond import Responder
from bot.handlers.races import race_command
from bot.handlers.request import Reply
from bot.handlers.router import act
from bot.handlers.together import together_command
from bot.model.races import MOST_MINUTES, USUAL_MINUTES
from bot.model.refusal import Refusal
from bot.usecases.deals import usual_variant
from engine.games.catalog import Solitaire, Variant
from engine.language import Phrase

Command: TypeAlias = app_commands.Command[Any, ..., None]

PUBLIC = worded(Phrase("Let the channel watch. Only you can play."))


def commands(solitaire: Solitaire, responder: Responder) -> list[Command]:
    variants = {variant.choice: variant for variant in solitaire.variants}

    async def chosen(request: DiscordRequest, choice: int | None) -> Variant:
        return variants.get(choice) or await usual_variant(
            request.services, request.player.id, solitaire
        )

    @app_commands.describe(
        deal=worded(Phrase("A deal number from 1 to 999999. A chosen deal is practice.")),
        public=PUBLIC,
    )
    async def deal_new(
        interaction: discord.Interaction,
        choice: int | None = None,
        deal: int | None = None,
        public: bool = False,
    ) -> None:
        async def handle(request: DiscordRequest) -> Reply:
            action = DealInPublic if public else DealGame
            return await act(request, action(await chosen(request, choice), deal))

        await responder.answer(interaction, handle, public=public)

    @app_commands.describe(
        opponent=worded(Phrase("Make it a duel with this player alone")),
        minutes=worded(
            Phrase(
                "How long it stays open, or each duellist has: {minutes} by default",
                minutes=USUAL_MINUTES,
            )
        ),
    )
    async def race(
        interaction: discord.Interaction,
        choice: int | None = None,
        opponent: discord.User | None = None,
        minutes: app_commands.Range[int, 1, MOST_MINUTES] = USUAL_MINUTES,
    ) -> None:
        async def handle(request: DiscordRequest) -> Reply:
            if opponent and opponent.bot:
                raise Refusal(Phrase("Bots do not play solitaire. Pick a person as your opponent."))
            variant = await chosen(request, choice)
            return await race_command(request, variant, minutes, opponent.id if opponent else None)

        # An edit pings nobody, so a slow duel must be a new message, not an edited "thinking…".
        await responder.answer(interaction, handle, public=opponent is None)

    async def together(interaction: discord.Interaction, choice: int | None = None) -> None:
        await responder.answer(
            interaction,
            lambda request: together_command(request, solitaire, variants.get(choice)),
            public=True,
        )

    title = solitaire.name
    return [
        _command(solitaire, "new", Phrase("Deal a new game of {game}", game=title), deal_new),
        _command(
            solitaire,
            "race",
            Phrase("Race this channel, or one opponent, at {game}", game=title),
            race,
        ),
        _command(
            solitaire,
            "together",
            Phrase("One game of {game} that anyone here may move in", game=title),
            together,
        ),
    ]


def difficulties(solitaire: Solitaire) -> list[app_commands.Choice[int]]:
    return [
        app_commands.Choice(name=worded(variant.difficulty), value=variant.choice)
        for variant in solitaire.variants
        if variant.difficulty and variant.choice
    ]


def _command(
    solitaire: Solitaire, name: str, description: Phrase, callback: Callable[..., Any]
) -> Command:
    """Build one of a solitaire's slash commands from `callback`.

    The callback's `choice` parameter becomes the game's difficulty option, such as `suits`. It is
    removed if the game has no such option.
    """
    if solitaire.option and solitaire.option_help:
        app_commands.choices(choice=difficulties(solitaire))(callback)
        app_commands.rename(choice=solitaire.option)(callback)
        app_commands.describe(choice=worded(solitaire.option_help))(callback)
    else:
        signature = inspect.signature(callback)
        rest = [each for each in signature.parameters.values() if each.name != "choice"]
        vars(callback)["__signature__"] = signature.replace(parameters=rest)
    return app_commands.Command(name=name, description=worded(description), callback=callback)
