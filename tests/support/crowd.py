"""A crowd that presses any button on any old message."""

from collections import Counter, defaultdict
from random import Random

from engine.position import write_position
from tests.support.daily_posts import public_posts
from tests.support.endings import HOUR, LAST_MOVES, MINUTE
from tests.support.world import BUTTON, SELECT, Seen

GAMES = ("klondike", "freecell")
WAITS = (MINUTE, 11 * MINUTE, 3 * HOUR, 20 * HOUR)
SLOW = ("Review", "Replay", "Winner's replay", "Learn to play", "Puzzles", "Daily Puzzle")
"""These start searches of a second or so, and have tests of their own."""


class Crowd:
    def __init__(self, world, seed):
        self.world, self.luck = world, Random(seed)
        self.people = [world.person(name) for name in ("Ann", "Bob", "Cy")]
        self.admin = world.person("Di", admin=True)
        self.private = defaultdict(list)
        self.pressed = Counter()
        self.avoided = (*SLOW, "Type moves", "Language")

    async def step(self, person):
        deeds = {self.press: 12, self.command: 4, self.win: 2}
        (deed,) = self.luck.choices(list(deeds), list(deeds.values()))
        await deed(person)
        seen = person.screen
        if seen and not seen.is_deleted and seen.private and seen not in self.private[person]:
            self.private[person].append(seen)

    async def command(self, person):
        game, other = self.luck.choice(GAMES), self.luck.choice(self.people).user
        commands = [
            *((f"{game} {verb}", {}) for verb in ("new", "daily", "resume", "race", "together")),
            *((f"{game} {verb}", {}) for verb in ("stats", "leaderboard")),
            (f"{game} new", {"public": True}),
            (f"{game} race", {"opponent": other, "minutes": 5}),
            ("solitaire settings", {}),
        ]
        if person is self.admin:
            verbs = ("results", "results", "bar", "readmit", "readmit")
            commands = [(f"solitaire-admin {verb}", {"player": other}) for verb in verbs]
        elif self.luck.random() < 0.05:
            commands = [("solitaire forget", {})]
        name, options = self.luck.choice(commands)
        await person.slash(name, **options)

    async def win(self, person):
        """Random presses would never win, so a game with a move is taken to its last card."""
        game = self.luck.choice(GAMES)
        position, move = LAST_MOVES[game]
        self.world.sql(
            "UPDATE games SET position = ?, line = '', plan = '', last_act = 'move'"
            " WHERE outcome IS NULL"
            " AND id = (SELECT game FROM touched WHERE player = ? AND solitaire = ?)",
            write_position(position),
            person.id,
            game,
        )
        await person.slash(f"{game} move", moves=move)

    async def press(self, person):
        """Half of all presses are on the latest message, and the rest on any."""
        stored = self.world.env.backend.messages[self.world.channel.id]
        messages = [each for each in self.private[person] if each.id in stored]
        messages += public_posts(self.world)
        is_latest = person.screen and person.screen.id in stored and self.luck.random() < 0.5
        on: Seen = person.screen if is_latest else self.luck.choice(messages)
        controls = [
            each
            for each in on.parts(BUTTON) + on.parts(SELECT)
            if not each.get("disabled")
            and each.get("label", each.get("placeholder")) not in self.avoided
        ]
        if not controls:
            return
        control = self.luck.choice(controls)
        self.pressed[control["custom_id"].partition(":")[0]] += 1
        if control["type"] == SELECT:
            await person.pick(self.luck.choice(control["options"])["value"], on)
        else:
            alike = [each for each in on.parts(BUTTON) if each["label"] == control["label"]]
            await person.press(control["label"], on, alike.index(control))
