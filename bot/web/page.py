"""One open page: the screen before it, and its player's acts, carried out one at a time."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from bot.actions.action import Action
from bot.actions.play import BackToTable
from bot.actions.puzzles import BackToPuzzle
from bot.handlers.request import CheckMembers, Private, Request
from bot.handlers.review import verdict_on
from bot.handlers.router import act, failure, refusal_as_seen
from bot.model.browser import Access, Shown
from bot.model.refusal import Refusal
from bot.runtime import metrics
from bot.runtime.admission import Admission, Verdict
from bot.screens.browser import back_to, signed_in_as
from bot.screens.delivery import FAULT, TURNED_AWAY
from bot.screens.screen import Screen, Study
from bot.usecases import browser
from bot.usecases.browser import Visit
from bot.usecases.services import Services
from bot.web.addresses import HOME, Address, Addresses
from bot.web.controls import Control, controls_of, moved, pressed
from bot.web.layout import Frame, Layout, for_browser, lay_out
from bot.web.markup import Json
from bot.web.messages import Act, Message, Open, Press
from bot.web.parts import Parts, lines_of
from bot.web.views import describe
from engine.language import Language, Phrase, Words, speaking

UNREADABLE = Phrase("I did not understand that, so it changed nothing. Try reloading the page.")
WITHDRAWN = Phrase("That was meant for another position, so it was not played.")
SHUT_OUT = Phrase("This table is in a channel that you cannot use just now, so you cannot play it.")
ELSEWHERE = Phrase("This table belongs to another server. Open it from there.")


class SignedOut(Exception):
    """The browser's key has ended, or its player has been erased or has left the server."""


class LookUps(Protocol):
    """What a press in Discord brings with it, and a page has to ask Discord for."""

    async def access_of(self, player: int, guild: int, channel: int) -> Access: ...

    def member_check(self, guild: int | None) -> CheckMembers | None: ...


class Outlet(Protocol):
    """The way to the page."""

    async def send(self, message: Json) -> None: ...

    async def speak(self, language: Language) -> None: ...


class Host(NamedTuple):
    """What all pages share."""

    services: Services
    admission: Admission
    look_ups: LookUps
    addresses: Addresses


class Page:
    """The bot's side of one tab.

    A player may act before their last act is answered. Such an act counts only if nothing has
    happened since but their own moves, each as they made it.
    """

    def __init__(self, host: Host, outlet: Outlet, secret: str, visit: Visit, address: str) -> None:
        self._host, self._services, self._outlet = host, host.services, outlet
        self._secret, self.visit, self._is_admin = secret, visit, False
        self._address, picked_up = host.addresses.read(address, visit.player)
        self.state = visit.state._replace(picked_up=picked_up)
        """What the page was last drawn from."""
        self.race: int | None = None
        self._layout = Layout(Frame.SHEET)
        self._controls: Sequence[Control] = ()
        self._view = self._foreseeable_since = 0
        self._verdict: asyncio.Task[None] | None = None

    @property
    def shown(self) -> Shown | None:
        """The game or puzzle on its table."""
        return _shown_at(self._address)

    async def show_as_it_stands(self) -> None:
        await self._check_key(self.shown)
        await self._redraw()

    async def catch_up(self) -> None:
        """Redraw a table that has changed somewhere else."""
        await self._check_key(self.shown)
        if self.shown is None:
            self.state = self.visit.state
        elif self.visit.state != self.state:
            await self._redraw()

    async def refresh_standings(self) -> None:
        """Redraw a race's ending, which lists the standings, unless a question is open."""
        has_question = len(self._controls) > len(controls_of(self._layout))
        if self.race and self._layout.frame is Frame.ENDING and not has_question:
            await self.show_as_it_stands()

    async def answer(self, message: Message | None) -> None:
        """Every message gets one answer, and counts against the same allowance as a click."""
        player, admission = self.visit.player.id, self._host.admission
        verdict = admission.admit(player)
        metrics.WEB_ACTS.labels(verdict).inc()
        if verdict is not Verdict.ADMITTED:
            await self._refuse(TURNED_AWAY.get(verdict, TURNED_AWAY[Verdict.FLOODING]))
            return
        async with admission.serving(player):
            await self._answer(message)

    def close(self) -> None:
        if self._verdict:
            self._verdict.cancel()

    async def _answer(self, message: Message | None) -> None:
        drawn_in = self.visit.language
        await self._check_key(self.shown)
        if isinstance(message, Open):
            address = self._host.addresses.read(message.address, self.visit.player)
            await self._open(address.action, answers=True)
            return
        barrier = await self._check_channel()
        if barrier or self._game_to_follow():
            await self._redraw()
        is_current = isinstance(message, Act) and self._is_current(message)
        # An act names a control as the page has it, so it is read before the language changes.
        action = self._action_for(message)
        if self.visit.language is not drawn_in:
            await self._redraw()
        if not isinstance(message, Act):
            await self._refuse(UNREADABLE)
        elif action is None or not is_current:
            await self._refuse(barrier or WITHDRAWN, is_first=is_current)
        else:
            await self._play(action, message.value if isinstance(message, Press) else "")

    def _is_current(self, message: Act) -> bool:
        return self._foreseeable_since <= message.view <= self._view

    def _action_for(self, message: Message | None) -> Action | None:
        if isinstance(message, Press):
            return pressed(message, self._controls)
        return moved(message, self._layout.cards) if isinstance(message, Act) else None

    def _game_to_follow(self) -> Shown | None:
        """A game or puzzle that the player has picked up elsewhere, while this showed a table."""
        picked_up = self.visit.state.picked_up
        is_news = picked_up not in (self.state.picked_up, self.shown)
        return picked_up if self.shown and is_news else None

    async def _redraw(self) -> None:
        newer = self._game_to_follow()
        await self._open(back_to(newer) if newer else self._address, answers=False)

    async def _open(self, address: Action, *, answers: bool) -> None:
        """Show the screen at an address, or else Home with the reason why not."""
        screen, _ = await self._carry_out(address)
        if notice := await self._show(screen, answers=answers):
            home, _ = await self._carry_out(HOME.action)
            if await self._show(home, answers=answers):
                raise Refusal(FAULT)
            await self._notify(notice, answers=False)

    async def _play(self, action: Action, value: str) -> None:
        before = self.shown, self.state.revision
        screen, is_done = await self._carry_out(action, value)
        shown, revision = _subject_of(screen) or before
        has_moved = is_done and shown == before[0] and revision != before[1]
        if notice := await self._show(screen, answers=True, foreseen=has_moved):
            await self._notify(notice, answers=True)
        self._services.jobs.wake(only_a_move=screen.in_play)

    async def _carry_out(self, action: Action, value: str = "") -> tuple[Screen, bool]:
        """The screen that answers an action, and whether that is no refusal."""
        player, language = self.visit.player, self.visit.language
        check = self._host.look_ups.member_check(player.guild)
        request = Request(
            self._services, player, value, self._is_admin, language=language, check_members=check
        )
        with speaking(language):
            try:
                try:
                    reply, is_done = await act(request, action), True
                except Refusal as refusal:
                    reply, is_done = await refusal_as_seen(request, refusal), False
            except Exception as error:
                return failure(error), False
        screen = reply.screen if isinstance(reply, Private) else reply
        assert isinstance(screen, Screen)
        return screen, is_done

    async def _show(
        self, screen: Screen, *, answers: bool, foreseen: bool = False
    ) -> Screen | None:
        """Make a screen the page's own. Returns it, or why not, if it can only be a notice."""
        shown, revision = _subject_of(screen) or (None, None)
        address = back_to(shown) if shown else screen.address
        if address is None:
            return screen
        if not foreseen:
            # The act may have dealt a game, changed the language or signed this browser out.
            await self._check_key(shown)
            if barrier := await self._check_channel():
                with speaking(self.visit.language):
                    return failure(Refusal(barrier))
        is_new = shown is not None and self.shown not in (None, shown)
        self._address, self.race = address, screen.race
        self.state = self.visit.state._replace(revision=revision)
        with speaking(self.visit.language):
            is_slow = any(isinstance(block, Study) for block in screen.blocks)
            view = await asyncio.to_thread(self._draw, screen) if is_slow else self._draw(screen)
        self._view += 1
        about = {"kind": "view", "number": self._view, "answers": answers, "foreseen": foreseen}
        if not foreseen:
            self._foreseeable_since = self._view
            about |= {"isNew": is_new, "now": int(self._services.clock()), **self._whereabouts()}
        await self._outlet.send(about | view)
        if screen.at and not screen.in_play and (self._verdict is None or self._verdict.done()):
            self._verdict = asyncio.create_task(self._send_verdict(screen.at.game))
        return None

    def _draw(self, screen: Screen) -> Json:
        self._layout = lay_out(screen)
        self._controls = controls_of(self._layout)
        view = describe(self._layout, Parts(self._controls), self._services.clock())
        if self._address == HOME.action:
            view["account"] = lines_of(signed_in_as(self.visit.player, self.visit.server_name))
        return view

    def _whereabouts(self) -> Json:
        """The page adds an entry to its history only when `place` changes."""
        address = Address(self._address, self.state.picked_up)
        written = self._host.addresses.write(address, self.visit.player)
        return {"address": written, "place": self._address.verb}

    async def _send_verdict(self, game: int) -> None:
        """An ending does not wait for this, and stands without it if the solver is busy."""
        with speaking(self.visit.language), suppress(Refusal):
            words = await verdict_on(self._services, self.visit.player.id, game)
            if words and self.shown == Shown(is_puzzle=False, id=game):
                await self._outlet.send({"kind": "verdict", "lines": lines_of(words)})

    async def _notify(self, notice: Screen, *, answers: bool) -> None:
        """Lay a question or a message over the screen that the page has."""
        blocks = for_browser(notice.blocks)
        self._controls = controls_of(self._layout, blocks)
        self._view = self._foreseeable_since = self._view + 1
        about = {"kind": "notice", "number": self._view, "answers": answers}
        await self._outlet.send(about | {"parts": Parts(self._controls).of(blocks)})

    async def _refuse(self, problem: Words, *, is_first: bool = True) -> None:
        """What the player did after a refused act was meant for another table, so it goes too."""
        if is_first:
            self._view = self._foreseeable_since = self._view + 1
        with speaking(self.visit.language):
            said = str(problem)
        await self._outlet.send({"kind": "refusal", "number": self._view, "problem": said})

    async def _check_key(self, shown: Shown | None) -> None:
        visit = await browser.visit(self._services, self._secret, shown)
        if visit is None:
            raise SignedOut
        self.visit = visit
        await self._outlet.speak(visit.language)

    async def _check_channel(self) -> Phrase | None:
        """Why the player may not be at the shared table that the key was last checked for."""
        player, state, self._is_admin = self.visit.player, self.visit.state, False
        if state.channel is None:
            return None
        if player.guild is None or player.guild != state.guild:
            return ELSEWHERE
        access = await self._host.look_ups.access_of(player.id, player.guild, state.channel)
        self._is_admin = access is Access.ADMIN
        return SHUT_OUT if access is Access.NONE else None


def _shown_at(address: Action) -> Shown | None:
    if isinstance(address, BackToTable):
        return Shown(is_puzzle=False, id=address.at.game)
    return Shown(is_puzzle=True, id=address.puzzle) if isinstance(address, BackToPuzzle) else None


def _subject_of(screen: Screen) -> tuple[Shown, int] | None:
    """The game or puzzle that a screen shows, and its revision."""
    if screen.at:
        return Shown(is_puzzle=False, id=screen.at.game), screen.at.number
    if screen.puzzle:
        return Shown(is_puzzle=True, id=screen.puzzle.id), screen.puzzle.revision
    return None
