"""Handlers for the buttons of Spider's review by win chance."""

import asyncio

from bot.actions.chance import (
    JumpInBetterLine,
    RetryMistake,
    ShowChances,
    ShowMistake,
    ShowPlayed,
    StepThroughBetterLine,
)
from bot.handlers.request import Private, Reply, Request
from bot.handlers.router import handles
from bot.screens.chance import better_step, mistake, overview, played_move
from bot.screens.table import table
from bot.usecases import chance
from engine.language import say


@handles(ShowChances)
async def show_chances(request: Request, action: ShowChances) -> Reply:
    found = await chance.required(request.services, request.player.id, action.game)
    return await asyncio.to_thread(overview, found)


@handles(ShowMistake)
async def show_mistake(request: Request, action: ShowMistake) -> Reply:
    found = await chance.required(request.services, request.player.id, action.game)
    return await asyncio.to_thread(mistake, found, action.mistake)


@handles(ShowPlayed)
async def show_played(request: Request, action: ShowPlayed) -> Reply:
    found = await chance.required(request.services, request.player.id, action.game)
    return await asyncio.to_thread(played_move, found, action.mistake)


@handles(StepThroughBetterLine)
async def step_through_better_line(request: Request, action: StepThroughBetterLine) -> Reply:
    found = await chance.required(request.services, request.player.id, action.game)
    return await asyncio.to_thread(better_step, found, action.mistake, action.step)


@handles(JumpInBetterLine)
async def jump_in_better_line(request: Request, action: JumpInBetterLine) -> Reply:
    found = await chance.required(request.services, request.player.id, action.game)
    return await asyncio.to_thread(better_step, found, action.mistake, int(request.value))


@handles(RetryMistake)
async def try_again(request: Request, action: RetryMistake) -> Reply:
    saved = await chance.try_again(request.services, request.player, action.game, action.mistake)
    return Private(table(saved, say("Hint shows the better line, one move at a time.")))
