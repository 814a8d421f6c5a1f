"""The controls that each release sent, pressed against a database that it wrote."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from bot.actions.action import read_action
from bot.discord_ui import posts
from bot.discord_ui.audience import audience_of
from bot.discord_ui.chat import for_chat
from bot.discord_ui.request import DiscordRequest
from bot.handlers.request import Publish
from bot.handlers.router import press, reply_to
from bot.screens.screen import Form, Picture
from bot.usecases.posts import cancel
from bot.usecases.services import Player
from tests.bot.store.release import RELEASES, company
from tests.support.world import open_world

ANN, BOB, CY = 1456074443980800012, 1456074443980800013, 1456074443980800014

# Each is an id, what was chosen or typed if anything, and words of the answer. In that database
# Ann, an admin, has won daily 1 and has game 3 of challenge 1. Bob has won game 2, and is eight
# turns into game 4. `{at}` is game 4 at its latest revision.
ANNS = [
    ("daily:freecell", "", "You won"),
    ("daily-today:spider", "", "New to Spider?"),
    ("start:daily-today:spider", "", "Daily Spider"),
    ("dailies", "", "Daily Deal"),
    ("share-daily:1", "", "Ann"),
    ("board:daily:all:0", "", "another version"),
    ("board-jump:daily:all:0", "", "another version"),
    ("board-period:daily:all", "", "Ann"),
    ("board-game:all", "daily", "another version"),
    (f"results:{ANN}:0", "", "1,530 points"),
    ("void:1:1:0", "", "~~1,530 points~~"),
    ("bars:0", "", str(CY)),
    (f"readmit:{CY}", "", "back on the boards"),
    ("admin-log:0", "", "voided"),
    ("announce-off", "", "off"),
    ("standings:1", "", "Bob"),
    ("accept:1", "", "Challenge: Klondike"),
    ("accept-instead:3:0:1", "", "another version"),
    ("help:spider", "", "Spider rules"),
    ("help-topic", "typing", "Typing"),
    ("set:text_mode:1", "", "Settings"),
    ("export:0:1", "", "Your data"),
    ("forget-not", "", "Nothing was erased"),
    ("forget", "", "erased"),
]
BOBS = [
    ("history:0", "", "Klondike"),
    ("review:2", "", "Review"),
    ("verdict:2", "", "Review"),
    ("line:2:1:1", "", "Move 2 of"),
    ("play-on:2:1", "", "practice"),
    ("play-on-instead:99:0:2:2", "", "another version"),
    ("replay:2", "", "Replay"),
    ("share-replay:2", "", "Bob"),
    ("challenge:2", "", "dares you"),
    ("play:spider", "", "#617"),
    ("resume:{at}", "", "#617"),
    ("open:{at}", "", "#617"),
    ("menu:{at}", "", "Rescue"),
    ("back:{at}", "", "#617"),
    ("tap:{at}:deal", "", "Dealt"),
    ("undo:{at}", "", "Took back"),
    ("choose:{at}", "deal", "Dealt"),
    ("next:{at}", "", "⚠️"),
    ("finish:{at}", "", "cannot be played out"),
    ("hint:{at}", "", "💡"),
    ("follow:{at}", "", "#617"),
    ("rescue:{at}", "", "#617"),
    ("rescue-yes:{at}", "", "#617"),
    ("go-back:{at}:2", "", "#617"),
    ("type:{at}", "", "Type moves"),
    ("typed:{at}", "undo", "Took back"),
    ("restart:{at}", "", "Restarted"),
    ("ask-number:{at}", "", "deal #617"),
    ("number:{at}", "", "deal #617"),
    ("again:{at}", "", "unfinished game"),
    ("ask-resign:{at}", "", "Resign this game?"),
    ("resign:{at}", "", "You resigned"),
    ("replace:{at}:spider-4:7", "", "another version"),
]

# In the database of 0.2.0, Ann has won duel 2, in which Bob has yet to move. Race 3's host is
# erased, Cy is barred, and Bob started shared table 6. `{at}` is Bob's game 8, with a Rescue taken.
ON_POSTS = [
    (ANN, "daily-post-play:1:freecell", "", "1,541 points"),
    (BOB, "daily-post-play:1:spider", "", "Daily Spider"),
    (BOB, "puzzle-daily", "", "Daily Puzzle"),
    (BOB, "remind", "", "Reminders are on"),
    (BOB, "home", "", "Carry on"),
    (ANN, "accept:1", "", "Challenge: Klondike"),
    (ANN, "standings:1", "", "🥇 **Bob** · 1:25 · 112 moves"),
    (BOB, "standings:2", "", "🥇 **Ann** · 1:24 · 126 moves"),
    (BOB, "rematch:2", "", "still open"),
    (BOB, "accept:2", "", "Duel: Klondike"),
    (ANN, "accept:3", "", "Race: FreeCell"),
    (CY, "accept:1", "", "barred"),
    (CY, "tap:6:2:draw", "", "barred"),
    (ANN, "tap:6:2:draw", "", "Last move by **Ann**"),
    (ANN, "tap:6:2:draw", "", "Someone moved first"),
    (ANN, "undo:6:3", "", "Took back"),
    (ANN, "redo:6:4", "", "Shared table"),
    (ANN, "restart:6:5", "", "Only whoever started"),
    (BOB, "resign:6:5", "", "**Bob** ended the game"),
    (ANN, "together:klondike-3", "", "Anyone here may move"),
]
AT_TABLES = [
    (BOB, "open:{at}", "", "practice · with help"),
    (BOB, "tap:{at}:deal", "", "Dealt"),
    (BOB, "undo:{at}", "", "Took back"),
    (BOB, "redo:{at}", "", "Dealt"),
    (BOB, "ask-back:{at}", "", "Go back how far?"),
    (BOB, "back-to:{at}", "2", "Took back 2 turns"),
    (BOB, "back-to:{at}", "-2", "Returned"),
    (BOB, "tidy:{at}", "", "#617"),
    (BOB, "choose:{at}", "deal", "Dealt"),
    (BOB, "hint:{at}", "", "💡"),
    (BOB, "follow:{at}", "", "#617"),
    (BOB, "rescue-yes:{at}", "", "#617"),
    (BOB, "ask-resign:{at}", "", "Resign this game?"),
    (BOB, "rescue:4:0", "", "Take help?"),
    (BOB, "resign:4:0", "", "Duels won: **Ann** 1 – 0 **Bob**"),
    (BOB, "chances:7", "", "Review"),
    (BOB, "mistake-after:7:0:1", "", "another version"),
    (ANN, "puzzle-share:1", "", "**Ann** solved the puzzle"),
    (ANN, "share-daily:1", "", "The first ranked win here"),
    (ANN, "share-lost-daily:1", "", "The first ranked win here"),
]


async def words_of_answer(request, custom_id):
    request = replace(request, action=read_action(custom_id))
    on_post = (await audience_of(request)).is_channel
    reply = await reply_to(replace(request, on_post=on_post), partial(press, action=request.action))
    if isinstance(reply, Publish):
        reply = await posts.prepare(request, reply, None)
    if isinstance(reply, posts.Drawn):
        await cancel(request.services, reply.post)
    if isinstance(reply, Form):
        return reply.title
    screen = await for_chat(request.services, getattr(reply, "screen", reply), request.player.id)
    return "\n".join(
        block.alt if isinstance(block, Picture) else str(getattr(block, "text", block))
        for block in screen.blocks
    )


@pytest.mark.parametrize(
    ("player", "name", "controls"), [(ANN, "Ann", ANNS), (BOB, "Bob", BOBS)], ids=["Ann", "Bob"]
)
async def test_every_control_of_the_first_release_still_works(
    tmp_path, compiled, errors, player, name, controls
):
    path = tmp_path / "spiderbot.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASES / "0.1.0.sql").read_text(encoding="utf-8"))
    async with open_world(path) as world:
        company(world)
        now = world.env.now().timestamp() + 600
        services = replace(world.services, clock=lambda: now)
        presser = Player(player, name, world.guilds[world.channel.id].id)
        for custom_id, value, expected in controls:
            ((revision,),) = world.sql("SELECT turns FROM games WHERE id = 4")
            request = DiscordRequest(services, presser, value, manages_server=True, channel=1)
            words = await words_of_answer(request, custom_id.format(at=f"4:{revision}"))
            assert expected in words, custom_id


@pytest.mark.parametrize("controls", [ON_POSTS, AT_TABLES], ids=["posts", "tables"])
async def test_the_posts_and_tables_of_the_second_release_still_work(
    tmp_path, compiled, errors, controls
):
    path = tmp_path / "spiderbot.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((RELEASES / "0.2.0.sql").read_text(encoding="utf-8"))
    async with open_world(path) as world:
        names = {person.id: person.user.name for person in company(world)}
        now, guild = world.env.now().timestamp() + 600, world.guilds[world.channel.id].id
        services = replace(world.services, clock=lambda: now)
        ((table,),) = world.sql("SELECT message FROM posts WHERE kind = 'shared-table'")
        for player, custom_id, value, expected in controls:
            ((revision,),) = world.sql("SELECT turns FROM games WHERE id = 8")
            presser = Player(player, names[player], guild)
            # A table's control is on the table's post. The rest are on a post that is not kept.
            message = table if ":6:" in custom_id else 1
            request = DiscordRequest(
                services,
                presser,
                value,
                channel=world.channel.id if message == table else 1,
                public_message=message if controls is ON_POSTS else None,
            )
            words = await words_of_answer(request, custom_id.format(at=f"8:{revision}"))
            assert expected in words, custom_id
