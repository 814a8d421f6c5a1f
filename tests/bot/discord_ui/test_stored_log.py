"""Random play through the real bot, against a plain model and against the stored log."""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from bot.store import games
from engine.game import MOST_TURNS, rebuild
from engine.games.catalog import VARIANTS
from engine.rules import play_all
from engine.turns import path
from tests.support.world import open_world

RESTARTED = "restarted"


class Exploring(RuleBasedStateMachine):
    """The model is a list of positions, each with how it was reached, and a place in that list."""

    def __init__(self):
        super().__init__()
        self.runner, self.stack = asyncio.Runner(), AsyncExitStack()
        folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        self.world = self.runner.run(self.stack.enter_async_context(open_world(folder / "bot.db")))
        self.ann = self.world.person("Ann")

    def teardown(self):
        with self.runner:
            self.runner.run(self.stack.aclose())

    def game(self):
        return self.runner.run(self.ann.saved()).game

    def press(self, *labels):
        self.runner.run(self.ann.press_all(*labels))

    def arrive(self, position, how=None):
        self.line[self.place + 1 :] = [(position, how)]
        self.place += 1

    def take_back(self, turns):
        for _ in range(turns):
            if self.line[self.place][1] == RESTARTED:
                del self.line[self.place :]
            self.place -= 1

    @initialize(
        key=st.sampled_from(["spider-2", "klondike-1", "freecell"]), number=st.integers(1, 30)
    )
    def deal(self, key, number):
        solitaire = VARIANTS[key].solitaire
        options = {solitaire.option: VARIANTS[key].choice} if solitaire.option else {}
        self.runner.run(self.ann.slash(f"{solitaire.key} new", deal=number, **options))
        self.labels = {pile.label for row in solitaire.buttons for pile in row}
        self.line, self.place = [(self.game().position, None)], 0

    @rule(picks=st.lists(st.integers(0, 11), min_size=1, max_size=4))
    def play(self, picks):
        for pick in picks:
            before, enabled = self.game(), self.ann.screen.enabled
            if labels := [
                each for each in enabled if each in {*self.labels, "Tidy", "Deal", "Draw"}
            ]:
                self.press(labels[pick % len(labels)])
                if (game := self.game()).tally != before.tally:
                    self.arrive(game.position)

    @precondition(lambda self: self.place)
    @rule()
    def undo(self):
        self.press("Undo")
        self.take_back(1)

    @precondition(lambda self: self.place + 1 < len(self.line))
    @rule()
    def redo(self):
        self.press("Redo")
        self.place += 1

    @precondition(lambda self: self.place and self.line[self.place][1] != RESTARTED)
    @rule(pick=st.integers(0, 24))
    def go_back(self, pick):
        self.press("Go back")
        values = list(self.ann.screen.options.values())
        value = values[pick % len(values)]
        self.runner.run(self.ann.pick(value))
        self.take_back(max(int(value), 0))
        self.place += max(-int(value), 0)

    @precondition(lambda self: self.place > 1 and RESTARTED not in dict(self.line).values())
    @rule()
    def type_undos_and_a_redo(self):
        self.runner.run(self.ann.type_moves("undo undo redo"))
        self.take_back(1)

    @precondition(lambda self: self.place)
    @rule()
    def restart(self):
        self.press("Menu", "Restart")
        self.arrive(self.line[0][0], RESTARTED)

    @rule()
    def restart_the_bot(self):
        self.runner.run(self.world.restart())

    @invariant()
    def the_table_is_where_the_model_is(self):
        enabled = self.ann.screen.enabled
        assert self.game().position == self.line[self.place][0]
        assert ("Undo" in enabled) == (self.place > 0)
        assert ("Redo" in enabled) == (self.place + 1 < len(self.line))

    @invariant()
    def the_log_rebuilds_all_that_is_stored(self):
        sql = self.world.services.database.read
        (saved,) = self.runner.run(games.select(sql, "TRUE", undos=MOST_TURNS))
        game, log = saved.game, self.runner.run(games.log(sql, saved))
        assert replace(rebuild(game, log), recap=game.recap) == game
        assert play_all(game.rules, game.start, sum(path(log), ())) == game.position


def test_any_mix_of_play_going_back_and_restarts_agrees_with_the_log(compiled, errors):
    # Shrinking a failure would start the bot hundreds of times.
    brief = settings(max_examples=5, stateful_step_count=20, phases=[Phase.generate])
    run_state_machine_as_test(Exploring, settings=brief)
