"""The bot's side of one open page: the screen that it shows, and handling its player's acts."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple, Protocol

from bot.actions.action import Action, write_action
from bot.actions.play import BackToTable
from bot.actions.puzzles import BackToPuzzle
from bot.handlers.request import CheckMembers, Private, Request
from bot.handlers.review import verdict_on
from bot.handlers.router import act, failure, refusal_as_seen
from bot.model.browser import Access, GameOrPuzzle, PageState
from bot.model.refusal import Refusal
from bot.runtime import metrics
from bot.runtime.admission import Admission, Decision
from bot.screens.browser import back_to, signed_in_as
from bot.screens.delivery import FAULT, TURNED_AWAY
from bot.screens.screen import Row, Screen, Study
from bot.usecases import browser
from bot.usecases.browser import Visit
from bot.usecases.services import Services
from bot.web.addresses import HOME, Address, Addresses
from bot.web.controls import Control, controls_of, moved, pressed
from bot.web.layout import Frame, PageLayout, for_browser, lay_out
from bot.web.markup import Json
from bot.web.messages import Message, Open, PageAct, Press
from bot.web.parts import Parts, lines_of
from bot.web.views import describe
from engine.language import Language, Phrase, Words, speaking

UNREADABLE = Phrase("I did not understand that, so it changed nothing. Try reloading the page.")
WITHDRAWN = Phrase("That was meant for another position, so it was not played.")
SHUT_OUT = Phrase("This table is in a channel that you cannot use just now, so you cannot play it.")
ELSEWHERE = Phrase("This table belongs to another server. Open it from there.")

MEMBERSHIP_HOLDS = 15 * 60
"""Seconds after which Discord is asked again whether a page's player is still in its server."""


class SignedOut(Exception):
    """The browser's key is no longer valid, or its player was erased or has left the server."""


class LookUps(Protocol):
    """Queries to Discord about a browser's player: their membership and their channel access.

    An interaction in Discord carries this information, but a page's message does not.
    """

    async def access_of(self, player: int, guild: int, channel: int) -> Access: ...

    def member_check(self, guild: int | None) -> CheckMembers | None: ...

    async def check_still_member(self, player: int, guild: int | None) -> None: ...


class Outlet(Protocol):
    """The interface through which a `Page` sends messages to its browser."""

    async def send(self, message: Json) -> None: ...

    async def speak(self, language: Language) -> None: ...


class Host(NamedTuple):
    """The services and resources that all open pages share."""

    services: Services
    admission: Admission
    look_ups: LookUps
    addresses: Addresses


class Page:
    """The bot's state for one browser tab, whose acts it carries out one at a time.

    A player may act again before their last act is answered. Such an act is accepted only if the
    only changes since the view that they saw are their own moves, each carried out as they made it.
    """

    def __init__(self, host: Host, outlet: Outlet, secret: str, visit: Visit, address: str) -> None:
        self._host, self._services, self._outlet = host, host.services, outlet
        self._secret, self.visit, self._is_admin = secret, visit, False
        self._address, last_opened = host.addresses.read(address, visit.player)
        self._drawn_from = visit.state._replace(last_opened=last_opened)
        self._drawn_on = self._services.today
        self.race: int | None = None
        self._layout = PageLayout(Frame.SHEET)
        self._controls: Sequence[Control] = ()
        self._view = self._foreseeable_since = 0
        self._has_notice, self._member_until = False, 0.0
        self._tasks: dict[object, asyncio.Task[None]] = {}
        """Background tasks that no answer waits for, keyed by the game revision or player."""

    @property
    def shown(self) -> GameOrPuzzle | None:
        """The game or puzzle that the page shows, or None on any other screen."""
        return _shown_at(self._address)

    async def show_as_it_stands(self) -> None:
        await self._load_visit(self.shown)
        await self._redraw()

    def is_behind(self, state: PageState | None, today: date) -> bool:
        """Return whether the page needs a redraw.

        It does if `state` has changed since it was drawn, or if it is a screen without cards that
        was drawn before `today`.
        """
        is_outdated_sheet = self._layout.frame is Frame.SHEET and today != self._drawn_on
        return state != self._drawn_from or is_outdated_sheet

    async def catch_up(self) -> None:
        """Redraw the page if something has changed elsewhere.

        A study is left alone, and so is a screen without cards that has a question open.
        """
        await self._load_visit(self.shown)
        if not self.is_behind(self.visit.state, self._services.today):
            return
        if self.shown or (self._layout.frame is Frame.SHEET and not self._has_notice):
            await self._redraw()
        else:
            self._drawn_from, self._drawn_on = self.visit.state, self._services.today

    async def refresh_standings(self) -> None:
        """Redraw a race's ending, which lists the standings, unless a question is open."""
        if self.race and self._layout.frame is Frame.ENDING and not self._has_notice:
            await self.show_as_it_stands()

    async def answer(self, message: Message | None) -> None:
        """Handle one message from the page, and send exactly one answer.

        The message counts against the same rate limit as a click in Discord.
        """
        player, admission = self.visit.player.id, self._host.admission
        decision = admission.admit(player)
        metrics.WEB_ACTS.labels(decision).inc()
        if decision is not Decision.ADMITTED:
            await self._refuse(TURNED_AWAY.get(decision, TURNED_AWAY[Decision.FLOODING]))
            return
        async with admission.serving(player):
            await self._answer(message)

    async def close(self) -> None:
        """Cancel the page's background tasks, and wait until they have ended."""
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _answer(self, message: Message | None) -> None:
        drawn_in = self.visit.language
        await self._load_visit(self.shown)
        if isinstance(message, Open):
            address = self._host.addresses.read(message.address, self.visit.player)
            await self._open(address.action, answers=True)
            return
        access = await self._access()
        barrier, self._is_admin = self._barrier(access), access is Access.ADMIN
        if barrier or self._game_to_follow():
            await self._redraw()
        is_current = isinstance(message, PageAct) and self._is_current(message)
        # A press names its control by the old label, so resolve it before the language changes.
        action = self._action_for(message)
        if self.visit.language is not drawn_in:
            await self._redraw()
        if not isinstance(message, PageAct):
            await self._refuse(UNREADABLE)
        elif action is None or not is_current:
            await self._refuse(barrier or WITHDRAWN, is_first=is_current)
        else:
            await self._play(action, message.value if isinstance(message, Press) else "")

    def _is_current(self, message: PageAct) -> bool:
        return self._foreseeable_since <= message.view <= self._view

    def _action_for(self, message: Message | None) -> Action | None:
        if isinstance(message, Press):
            return pressed(message, self._controls)
        return moved(message, self._layout.cards) if isinstance(message, PageAct) else None

    def _game_to_follow(self) -> GameOrPuzzle | None:
        """Return the game or puzzle that this table should switch to, or None.

        That is one which the player has started or resumed elsewhere since the table was drawn.
        """
        last_opened = self.visit.state.last_opened
        is_news = last_opened not in (self._drawn_from.last_opened, self.shown)
        return last_opened if self.shown and is_news else None

    async def _redraw(self) -> None:
        newer = self._game_to_follow()
        await self._open(back_to(newer) if newer else self._address, answers=False)

    async def _open(self, address: Action, *, answers: bool) -> None:
        """Show the screen at an address. If that fails, show Home with a notice of the reason."""
        screen, _ = await self._carry_out(address)
        if notice := await self._show(screen, answers=answers):
            home, _ = await self._carry_out(HOME.action)
            if await self._show(home, answers=answers):
                raise Refusal(FAULT)
            await self._notify(notice, answers=False)

    async def _play(self, action: Action, value: str) -> None:
        before = self.shown, self._drawn_from.revision
        screen, is_done = await self._carry_out(action, value)
        shown, revision = _subject_of(screen) or before
        has_moved = is_done and shown == before[0] and revision != before[1]
        if notice := await self._show(screen, answers=True, foreseen=has_moved):
            await self._notify(notice, answers=True)
        self._services.jobs.wake(only_a_move=screen.in_play)

    async def _carry_out(self, action: Action, value: str = "") -> tuple[Screen, bool]:
        """Run an action's handler.

        Return the resulting screen, and whether the action succeeded.
        """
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
        """Send a screen as the page's new view, and return None.

        If it cannot be a view, return a screen for the caller to show as a notice: the screen
        itself if it has no address, or else an error. `answers` says that it answers the page's
        oldest act. `foreseen` says that the act was a move which went as the player meant.
        """
        shown, revision = _subject_of(screen) or (None, None)
        address = back_to(shown) if shown else screen.address
        if address is None:
            return screen
        if not foreseen:
            # The act may have dealt a game, changed the language or signed this browser out.
            await self._load_visit(shown)
            if barrier := self._barrier(await self._access()):
                with speaking(self.visit.language):
                    return failure(Refusal(barrier))
        with speaking(self.visit.language):
            try:
                is_slow = any(isinstance(block, Study) for block in screen.blocks)
                draw = partial(self._draw, screen, address)
                view = await asyncio.to_thread(draw) if is_slow else draw()
            except Exception as error:
                return failure(error)
        is_new = shown is not None and self.shown not in (None, shown)
        self._address, self.race, self._has_notice = address, screen.race, False
        self._drawn_from = self.visit.state._replace(revision=revision)
        self._view += 1
        about = {"kind": "view", "number": self._view, "answers": answers, "foreseen": foreseen}
        if not foreseen:
            self._foreseeable_since, self._drawn_on = self._view, self._services.today
            about |= {"isNew": is_new, "now": int(self._services.clock()), **self._whereabouts()}
        await self._outlet.send(about | view)
        self._start_tasks(screen)
        return None

    def _draw(self, screen: Screen, address: Action) -> Json:
        layout = lay_out(screen)
        controls = controls_of(layout)
        view = describe(layout, Parts(controls), self._services.clock())
        if address == HOME.action:
            view["account"] = lines_of(signed_in_as(self.visit.player, self.visit.server_name))
        self._layout, self._controls = layout, controls
        return view

    def _start_tasks(self, screen: Screen) -> None:
        player, now = self.visit.player, self._services.clock()
        if screen.at and not screen.in_play:
            self._start(screen.at, partial(self._send_verdict, screen.at.game))
        # Discord sends no event when a member leaves, so ask. If they have, the key stops working.
        if now >= self._member_until:
            self._member_until = now + MEMBERSHIP_HOLDS
            check = self._host.look_ups.check_still_member
            self._start(player, partial(check, player.id, player.guild))

    def _start(self, about: object, task: Callable[[], Coroutine[None, None, None]]) -> None:
        if about not in self._tasks:
            self._tasks[about] = asyncio.create_task(task())
            self._tasks[about].add_done_callback(lambda _: self._tasks.pop(about))

    def _whereabouts(self) -> Json:
        """Return the current screen's `address` and `place`, for the browser's history.

        The page adds an entry to its history only when `place` changes.
        """
        address = Address(self._address, self._drawn_from.last_opened)
        written = self._host.addresses.write(address, self.visit.player)
        place = write_action(self._address) if self.shown else self._address.verb
        return {"address": written, "place": place}

    async def _send_verdict(self, game: int) -> None:
        """Review a finished game, and send the page the verdict if it still shows that game.

        The ending is shown without waiting for this. If the solver is busy, the verdict is empty.
        """
        words = ""
        with speaking(self.visit.language), suppress(Refusal):
            words = await verdict_on(self._services, self.visit.player.id, game)
        if self.shown == GameOrPuzzle(is_puzzle=False, id=game):
            await self._outlet.send({"kind": "verdict", "lines": lines_of(words)})

    async def _notify(self, notice: Screen, *, answers: bool) -> None:
        """Show a question or a message over the page's current screen."""
        blocks = for_browser(notice.blocks)
        self._controls = controls_of(self._layout, blocks)
        self._has_notice = any(isinstance(block, Row) for block in blocks)
        self._view = self._foreseeable_since = self._view + 1
        about = {"kind": "notice", "number": self._view, "answers": answers}
        await self._outlet.send(about | {"parts": Parts(self._controls).of(blocks)})

    async def _refuse(self, problem: Words, *, is_first: bool = True) -> None:
        """Tell the page that its act was refused, and why.

        With `is_first`, also invalidate the acts that it has sent since, which assumed success.
        """
        if is_first:
            self._view = self._foreseeable_since = self._view + 1
        with speaking(self.visit.language):
            said = str(problem)
        await self._outlet.send({"kind": "refusal", "number": self._view, "problem": said})

    async def _load_visit(self, shown: GameOrPuzzle | None) -> None:
        """Reload the browser's sign-in and the state of `shown`, or raise `SignedOut`.

        If the player's language has changed, send the page its words in the new one.
        """
        visit = await browser.visit(self._services, self._secret, shown)
        if visit is None:
            raise SignedOut
        self.visit = visit
        await self._outlet.speak(visit.language)

    async def _access(self) -> Access:
        """Return the player's access to the table in `self.visit`. Only shared tables limit it."""
        player, state = self.visit.player, self.visit.state
        if state.channel is None:
            return Access.MEMBER
        if player.guild is None or player.guild != state.guild:
            return Access.NONE
        return await self._host.look_ups.access_of(player.id, player.guild, state.channel)

    def _barrier(self, access: Access) -> Phrase | None:
        """Return why `access` keeps the player from the table, or None if it does not."""
        if access is not Access.NONE:
            return None
        return SHUT_OUT if self.visit.player.guild == self.visit.state.guild else ELSEWHERE


def _shown_at(address: Action) -> GameOrPuzzle | None:
    if isinstance(address, BackToTable):
        return GameOrPuzzle(is_puzzle=False, id=address.at.game)
    return (
        GameOrPuzzle(is_puzzle=True, id=address.puzzle)
        if isinstance(address, BackToPuzzle)
        else None
    )


def _subject_of(screen: Screen) -> tuple[GameOrPuzzle, int] | None:
    """Return the game or puzzle that a screen shows and its revision, or None if it shows none."""
    if screen.at:
        return GameOrPuzzle(is_puzzle=False, id=screen.at.game), screen.at.number
    if screen.puzzle:
        return GameOrPuzzle(is_puzzle=True, id=screen.puzzle.id), screen.puzzle.revision
    return None
