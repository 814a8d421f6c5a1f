"""Carrying out in the simulator what a visitor does on the demo's page."""

from collections.abc import Mapping
from typing import Annotated, Literal

import simcord
from discord import AppCommandOptionType as OptionType
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from bot.demo.descriptions import describe_form
from bot.demo.locales import DEFAULT_LOCALE, locales
from bot.demo.server import Viewpoint
from bot.demo.simulation import Simulation
from bot.demo.typed_commands import read_command
from bot.discord_ui.layout import Json
from bot.model.boards import Period
from bot.model.refusal import Refusal

UNREADABLE = "The demo did not understand that. Reload the page, and try again."
CHANGED = "That message changed just before your press, so nothing was done."
FORM_LOST = "The demo has restarted since this form opened. Copy your text, and open it again."


class _FromViewpoint(BaseModel):
    player: int
    channel: int
    locale: str = DEFAULT_LOCALE


class _Type(_FromViewpoint):
    kind: Literal["type"]
    line: str


class _Press(_FromViewpoint):
    kind: Literal["press"]
    message: int
    control: str
    value: str | None = None
    """The option that was chosen, if the control is a list."""


class _Submit(_FromViewpoint):
    kind: Literal["submit"]
    values: dict[str, str]


class _Skip(_FromViewpoint):
    kind: Literal["skip"]
    to: Literal["tomorrow", "next month"]


class _ChooseLanguage(_FromViewpoint):
    kind: Literal["choose language"]


_Act = _Type | _Press | _Submit | _Skip | _ChooseLanguage
_ACT: TypeAdapter[_Act] = TypeAdapter(Annotated[_Act, Field(discriminator="kind")])


class Acts:
    """Carries out one browser tab's input, and remembers the form that the tab has open."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._opened_form: simcord.InteractionResult | None = None

    async def carry_out(self, json: str | bytes) -> Json:
        """Carry out one act that the page sent as JSON, and return the answer for the page.

        The answer holds a `problem` to show, a `form` to open, or nothing.
        """
        try:
            act = _ACT.validate_json(json)
        except ValidationError:
            return {"problem": UNREADABLE}
        if act.locale not in locales():
            return {"problem": UNREADABLE}
        try:
            async with self._simulation.turn(act.locale):
                return await self._do(self._viewpoint_of(act), act)
        except Refusal as refusal:
            return {"problem": str(refusal)}

    def _viewpoint_of(self, act: _Act) -> Viewpoint:
        for viewpoint in self._simulation.server.viewpoints:
            if (viewpoint.actor.id, viewpoint.channel.id) == (act.player, act.channel):
                return viewpoint
        raise Refusal(UNREADABLE)

    async def _do(self, viewpoint: Viewpoint, act: _Act) -> Json:
        match act:
            case _Type():
                await self._type(viewpoint, act.line)
            case _Submit():
                await self._submit(viewpoint, act.values)
            case _Skip():
                calendar = self._simulation.services.calendar
                today = calendar.today(self._simulation.time)
                last_day = today if act.to == "tomorrow" else Period.MONTH.last_day(today)
                await self._simulation.skip_to(calendar.closes(last_day))
                await self._simulation.wake_daily_post()
            case _ChooseLanguage():
                await self._simulation.opening.show_in(act.locale)
            case _Press():
                result = await self._press(viewpoint, act)
                if result.modal:
                    self._opened_form = result
                    return {"form": describe_form(result.modal)}
        return {}

    async def _type(self, viewpoint: Viewpoint, line: str) -> None:
        server = self._simulation.server
        known: dict[OptionType, Mapping[str, object]] = {
            OptionType.user: {player.name: player for player in server.players},
            OptionType.channel: {str(server.channel.name): server.channel},
            OptionType.role: {role.name: role for role in server.roles},
        }
        name, options = read_command(line, self._simulation.commands, known)
        if name not in viewpoint.commands():
            if viewpoint.channel.guild is None:
                raise Refusal(f"/{name} does not work in a DM. Use it in #{server.channel.name}.")
            admin = server.players[0].name
            raise Refusal(f"Only an admin can use /{name}. View the demo as {admin}.")
        try:
            await viewpoint.slash(name, options)
        except simcord.SetupError as error:
            raise Refusal(f"{error}.") from error

    async def _press(self, viewpoint: Viewpoint, act: _Press) -> simcord.InteractionResult:
        env = self._simulation.env
        try:
            message = simcord.ResponseMessage(
                env, env.backend.get_message(act.channel, act.message)
            )
            if act.value is None:
                return await viewpoint.actor.click(message, custom_id=act.control)
            return await viewpoint.actor.select(message, [act.value], custom_id=act.control)
        except (simcord.BackendError, simcord.SetupError) as error:
            raise Refusal(CHANGED) from error

    async def _submit(self, viewpoint: Viewpoint, values: dict[str, str]) -> None:
        if self._opened_form is None:
            raise Refusal(FORM_LOST)
        try:
            await viewpoint.actor.submit_modal(self._opened_form, values)
        except simcord.SetupError as error:
            raise Refusal(f"{error}.") from error
