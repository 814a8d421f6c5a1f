"""One open page: the screen before it, and its player's acts, carried out one at a time."""

from collections.abc import Awaitable, Callable

from bot.actions.action import Action
from bot.handlers.request import Private, Publish, Reply, Request
from bot.handlers.router import act, failure, refusal_as_seen
from bot.model.browser import Access, AccessOf, Shown, State
from bot.model.refusal import Refusal
from bot.runtime import metrics
from bot.runtime.admission import Admission, Verdict
from bot.screens.browser import back_to
from bot.screens.delivery import TURNED_AWAY
from bot.screens.screen import Block, Button, Form, Row, Screen
from bot.usecases import browser
from bot.usecases.browser import Visit
from bot.usecases.services import Services
from bot.web.controls import action_for, cards_in, controls_in, for_playing
from bot.web.markup import Json
from bot.web.messages import Act, Message, Press
from bot.web.views import describe
from engine.language import Language, Phrase, Words, say, speaking

UNREADABLE = Phrase("I did not understand that, so it changed nothing. Try reloading the page.")
WITHDRAWN = Phrase("That was meant for another position, so it was not played.")


class NoLongerValid(Exception):
    """The page's key has expired, or its player has been erased or has left the server."""


class ShutOut(Exception):
    """The page shows a shared table, and its player may no longer use that table's channel."""


class Page:
    """A player may act before their last act is answered.

    Such an act counts only if nothing has happened since but their own moves, each as they made it.
    """

    def __init__(
        self,
        services: Services,
        admission: Admission,
        access_of: AccessOf,
        secret: str,
        visit: Visit,
        send: Callable[[Json], Awaitable[None]],
        speak: Callable[[Language], Awaitable[None]],
    ) -> None:
        self._services, self._admission, self._send = services, admission, send
        self._secret, self.visit, self._speak = secret, visit, speak
        self._access_of, self._is_admin = access_of, False
        self.state = State(visit.shown, None, visit.other_changes)
        """What the page was last drawn from."""
        self.race: int | None = None
        self._is_in_play = False
        self._table: list[Block] = []
        """The last screen that had cards."""
        self._parts: list[Block] = []
        self._view = self._foreseeable_since = 0

    async def catch_up(self) -> None:
        """If its game has changed somewhere else, and not just by the page's own last move."""
        key = self.visit.key
        states = await browser.states(self._services, [key])
        if states.get(key) != self.state:
            await self.show_as_it_stands()

    async def show_as_it_stands(self) -> None:
        await self._check_key()
        await self._redraw()

    async def refresh_standings(self) -> None:
        """Redraw a race's ending, which lists the standings, unless a question is open."""
        if self.race and not self._is_in_play and self._parts is self._table:
            await self.show_as_it_stands()

    async def answer(self, message: Message | None) -> None:
        """Every message gets one answer, and counts against the same allowance as a click."""
        player = self.visit.player.id
        verdict = self._admission.admit(player)
        metrics.WEB_ACTS.labels(verdict).inc()
        if verdict is not Verdict.ADMITTED:
            await self._refuse(TURNED_AWAY.get(verdict, TURNED_AWAY[Verdict.FLOODING]))
            return
        async with self._admission.serving(player):
            await self._answer(message)

    async def _answer(self, message: Message | None) -> None:
        drawn_in = self.visit.language
        await self._check_key()
        if self.visit.shown != self.state.shown:
            await self._redraw()
        is_current = isinstance(message, Act) and self._is_current(message)
        # An act names a control as the page has it, so it is read before any redrawing.
        action = action_for(message, self._parts) if isinstance(message, Act) else None
        if self.visit.language is not drawn_in:
            await self._redraw()
        if not isinstance(message, Act):
            await self._refuse(UNREADABLE)
        elif action is None or not is_current:
            await self._refuse(WITHDRAWN, is_first=is_current)
        else:
            with speaking(self.visit.language):
                await self._play(action, message.value if isinstance(message, Press) else "")

    def _is_current(self, message: Act) -> bool:
        return self._foreseeable_since <= message.view <= self._view

    async def _redraw(self) -> None:
        self._table, self.race = [], None
        was_shown = self.state.shown
        self.state = State(self.visit.shown, None, self.visit.other_changes)
        with speaking(self.visit.language):
            reply, _ = await self._carry_out(back_to(self.visit.shown))
            await self._show(reply, was_shown, answers=False, foreseen=False)

    async def _play(self, action: Action, value: str) -> None:
        before = self.visit.shown, self.state.revision
        reply, is_done = await self._carry_out(action, value)
        shown, revision = _subject_of(reply) or before
        has_moved = is_done and shown == before[0] and revision != before[1]
        await self._show(reply, before[0], answers=True, foreseen=has_moved)
        self._services.jobs.wake(only_a_move=isinstance(reply, Screen) and reply.in_play)

    async def _carry_out(self, action: Action, value: str = "") -> tuple[Reply, bool]:
        """The reply, and whether it is no refusal."""
        player, language = self.visit.player, self.visit.language
        request = Request(
            self._services, player, value, self._is_admin, in_browser=True, language=language
        )
        try:
            try:
                return await act(request, action), True
            except Refusal as refusal:
                return await refusal_as_seen(request, refusal), False
        except Exception as error:
            return failure(error), False

    async def _show(self, reply: Reply, was_shown: Shown, *, answers: bool, foreseen: bool) -> None:
        assert not isinstance(reply, Publish | Form)
        reply = reply.screen if isinstance(reply, Private) else reply
        parts = for_playing(reply.blocks)
        if subject := _subject_of(reply):
            self.race, self._is_in_play = reply.race, reply.in_play
            await self._follow(*subject)
            self._table = self._parts = parts
        else:
            self._parts = self._beside_the_table(parts)
        self._view += 1
        now = self._services.clock()
        about = {"kind": "view", "number": self._view, "answers": answers, "foreseen": foreseen}
        if not foreseen:
            self._foreseeable_since = self._view
            about |= {"isNew": self.visit.shown != was_shown, "now": int(now)}
        await self._send(about | describe(self._parts, now))

    def _beside_the_table(self, parts: list[Block]) -> list[Block]:
        """A question takes the place of the table's controls. Mere words are added to its news."""
        cards = cards_in(self._table)
        if cards is None:
            return parts
        at = self._table.index(cards)
        above, below = self._table[:at], self._table[at + 1 :]
        if not any(controls_in(parts)):
            return [*above, *parts, cards, *below]
        back = Row([Button(say("Back"), back_to(self.visit.shown))])
        return [above[0], cards._replace(play=None), *parts, back]

    async def _follow(self, shown: Shown, revision: int) -> None:
        if shown != self.visit.shown:
            self.visit = self.visit._replace(shown=shown, other_changes="")
            await browser.move_on(self._services, self.visit.key, shown)
        self.state = State(shown, revision, self.visit.other_changes)

    async def _refuse(self, problem: Words, *, is_first: bool = True) -> None:
        """What the player did after a refused act was meant for another table, so it goes too."""
        if is_first:
            self._view = self._foreseeable_since = self._view + 1
        with speaking(self.visit.language):
            said = str(problem)
        await self._send({"kind": "refusal", "number": self._view, "problem": said})

    async def _check_key(self) -> None:
        visit = await browser.visit(self._services, self._secret)
        if visit is None:
            raise NoLongerValid
        self.visit = visit
        await self._speak(visit.language)
        await self._check_channel()

    async def _check_channel(self) -> None:
        player, channel = self.visit.player, self.visit.channel
        access = await self._access_of(player.id, player.guild or 0, channel) if channel else None
        if access is Access.NONE:
            raise ShutOut
        self._is_admin = access is Access.ADMIN


def _subject_of(reply: Reply) -> tuple[Shown, int] | None:
    """The game or puzzle that a reply shows, and its revision."""
    screen = reply.screen if isinstance(reply, Private) else reply
    if isinstance(screen, Screen) and screen.at:
        return Shown(False, screen.at.game), screen.at.number
    if isinstance(screen, Screen) and screen.puzzle:
        return Shown(True, screen.puzzle.id), screen.puzzle.revision
    return None
