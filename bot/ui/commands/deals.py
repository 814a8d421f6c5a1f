"""The slash commands that deal cards: `new`, `race` and `together`."""

import inspect
from collections.abc import Callable
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.actions.deals import DealGame
from bot.model.posts import A_TABLE
from bot.model.races import MOST_MINUTES, USUAL_MINUTES
from bot.model.refusal import Refusal
from bot.playing.request import Post, Reply
from bot.playing.router import screen_for
from bot.ui.handlers.races import race_command
from bot.ui.handlers.together import together_command
from bot.ui.request import DiscordRequest
from bot.ui.respond import Responder
from bot.usecases.deals import usual_variant
from engine.games.catalog import Solitaire, Variant

Command: TypeAlias = app_commands.Command[Any, ..., None]

PUBLIC = "Let the channel watch. Only you can play."


def commands(solitaire: Solitaire, responder: Responder) -> list[Command]:
    variants = {variant.choice: variant for variant in solitaire.variants}

    async def chosen(request: DiscordRequest, choice: int | None) -> Variant:
        return variants.get(choice) or await usual_variant(
            request.services, request.player.id, solitaire
        )

    @app_commands.describe(
        deal="A deal number from 1 to 999999. A chosen deal is practice.", public=PUBLIC
    )
    async def deal_new(
        interaction: discord.Interaction,
        choice: int | None = None,
        deal: int | None = None,
        public: bool = False,
    ) -> None:
        async def handle(request: DiscordRequest) -> Reply:
            screen = await screen_for(request, DealGame(await chosen(request, choice), deal))
            return Post(screen, A_TABLE if public else None)

        await responder.answer(interaction, handle, public=public)

    @app_commands.describe(
        opponent="Make it a duel with this player alone",
        minutes=f"How long it stays open, or each duellist has: {USUAL_MINUTES} by default",
    )
    async def race(
        interaction: discord.Interaction,
        choice: int | None = None,
        opponent: discord.User | None = None,
        minutes: app_commands.Range[int, 1, MOST_MINUTES] = USUAL_MINUTES,
    ) -> None:
        async def handle(request: DiscordRequest) -> Reply:
            if opponent and opponent.bot:
                raise Refusal("Bots do not play solitaire. Pick a person as your opponent.")
            variant = await chosen(request, choice)
            return await race_command(request, variant, minutes, opponent.id if opponent else None)

        # An edit pings nobody, so a duel that is slow to deal must not fill a public "thinking…".
        await responder.answer(interaction, handle, public=opponent is None)

    async def together(interaction: discord.Interaction, choice: int | None = None) -> None:
        await responder.answer(
            interaction,
            lambda request: together_command(request, solitaire, variants.get(choice)),
            public=True,
        )

    title = solitaire.title
    return [
        _command(solitaire, "new", f"Deal a new game of {title}", deal_new),
        _command(solitaire, "race", f"Race this channel, or one opponent, at {title}", race),
        _command(
            solitaire, "together", f"One game of {title} that anyone here may move in", together
        ),
    ]


def _command(
    solitaire: Solitaire, name: str, description: str, callback: Callable[..., Any]
) -> Command:
    """The callback's `choice` becomes the game's own option, or is left out if it has none."""
    if solitaire.option:
        choices = [
            app_commands.Choice(name=v.label, value=v.choice)
            for v in solitaire.variants
            if v.choice
        ]
        app_commands.choices(choice=choices)(callback)
        app_commands.rename(choice=solitaire.option)(callback)
        app_commands.describe(choice=str(solitaire.option_help))(callback)
    else:
        signature = inspect.signature(callback)
        rest = [each for each in signature.parameters.values() if each.name != "choice"]
        vars(callback)["__signature__"] = signature.replace(parameters=rest)
    return app_commands.Command(name=name, description=description, callback=callback)
