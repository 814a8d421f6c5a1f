"""Help: the tap, each game's rules, typed moves, and competing."""

from dataclasses import replace

from bot.actions.help import ChooseHelpTopic
from bot.render.text import KEY
from bot.screens import fair_play, puzzle_words
from bot.screens.daily import todays_deals_button
from bot.screens.deals import (
    difficulty_buttons,
    home_button,
    learn_button,
    play_button,
    puzzles_button,
    todays_puzzle_button,
)
from bot.screens.screen import Block, Option, Row, Screen, Select, page
from bot.screens.status import legible, small
from bot.screens.table_view import scene_of, table_view
from engine.controls.taps import choices
from engine.explain.recap import name_cards
from engine.games.catalog import SOLITAIRES, SPIDER, Solitaire
from engine.notation import MOST_MOVES

START, DAILY, PUZZLE = "start", "daily", "puzzles"
EXAMPLE_DEAL = 617

_TAP = (
    "**One tap is one move.** Each pile has a button. Press it, and that pile's cards go to the "
    "best place. The arrow by the pile says where beforehand: `→7` means column 7. A blue button "
    "gains something, a grey one only shifts or parks cards, and a dimmed one has no move.\n"
    "Want them somewhere else? Open **Other moves**. **Undo** is unlimited, and **Hint** shows "
    "a good move."
)

_PAGES = {
    START: (
        "How to play",
        "Solitaire is a card game for one: you put a shuffled deck back in order. New to it? "
        "**Learn to play** teaches Spider in five tiny lessons. Then start with one suit.\n\n"
        f"{_TAP}\n\n"
        "Every move is saved. If the table vanishes, `/spider resume` brings it back, in any "
        "server or DM. `/solitaire settings` has a text table, the coach and more.",
    ),
    "controls": (
        "Playing faster",
        "**Redo** plays again what Undo took back. **Go back** reaches the last card turned, an "
        "earlier deal or the start in one choice, and counts as one move. **Undo that** "
        "reverses it.\n"
        "**Stacks.** In Spider, cards that descend through several suits move with one tap when "
        "there is room to carry them over a run at a time. A lilac outline shows such a stack.\n"
        "**Tidy** joins cards to their own suit wherever that gives up nothing. It never turns "
        "a card over.\n"
        "**The stock.** In Klondike, **Other moves** lists the moves of every stock card that you "
        "have seen and can reach. Choose one, and the draws are made for you.\n"
        "None of these counts as help. Every move and draw that is made for you adds to your "
        "move count, and one Undo takes back all that one press played.",
    ),
    "typing": (
        "Typing moves",
        "`/spider move`, or **Type moves** in the Menu, plays many moves at once.\n"
        "- `3-7` from column 3 to column 7: the cards that fit there, or into an empty column "
        "the longest run\n"
        "- `3-7x2` exactly two cards\n"
        "- `deal`, `draw`, `undo`, `redo`, `tidy` as the buttons\n"
        "- `w-3` from the waste; `3-f` to a foundation; `fc-3` back from the clubs foundation\n"
        "- `3-a`, `a-3` to and from free cell A (to D)\n"
        "- `3a 32 7h` as published FreeCell solutions write them, with `h` for home\n"
        f"Put spaces or commas between moves, up to {MOST_MOVES:,} of them. Play stops at the "
        "first illegal move, and you are told why.",
    ),
    "solver": (
        "Hints, Rescue and reviews",
        "**Hint** sees only what you see. It marks a good move, and one more tap plays it.\n"
        "**Rescue**, in the Menu, sees every card. It plays five moves towards a win, not "
        "counting draws. If it finds none, that costs nothing, and it offers to go back to where "
        "one is left.\n"
        "**Coach**, a setting, says after each move whether a win is still known.\n"
        "**Finish** appears when the rest is certain, and plays it out.\n"
        "When a game is over, **Review** shows where it turned and, in Spider, how much was luck. "
        "**Replay** animates it, and "
        "**Challenge** lets the channel try the same cards. `/solitaire history` lists your games.",
    ),
    "together": (
        "Playing together",
        "`/spider race` posts a fresh deal. Everyone who joins plays it in private, on a clock "
        "that starts when they join. The quickest win comes first, and the rest are ranked by "
        "progress. Name an `opponent` to make it a **duel**: they have a day to join.\n"
        "`/spider together` posts one table where anyone may make the next move, for no points.\n"
        "**Challenge**, under a finished game, lets the channel try your cards, for no points.\n"
        "Klondike and FreeCell have the same commands.",
    ),
    "fair": ("Points and help", fair_play.WHAT_COUNTS),
    "points": ("How points are worked out", fair_play.POINTS),
    DAILY: (
        "The Daily Deal",
        "Three deals a day, one of each game, the same for everyone and all winnable. "
        "`/solitaire daily` shows them.\n"
        "You have **one attempt** at each. Its clock starts when you first see it and never "
        "stops. The quickest win without help comes first, then the fewest moves. It counts in "
        "every server where you open it.\n"
        "The day turns at 00:00 UTC, and a deal that you have begun stays ranked for two hours "
        "more. Win any of the three, or solve the Daily Puzzle, to keep your **streak**. "
        "One missed day is forgiven, and two in a row end it.\n"
        "The most points from a month's deals and puzzles make its **champion**.",
    ),
    PUZZLE: ("Spider puzzles", puzzle_words.HELP),
    "privacy": (
        "Your data",
        "I store your Discord id and your name in each server, your settings, "
        "your games and what they earned. I cannot read your messages.\n"
        "`/solitaire export` sends you a copy, and `/solitaire forget` erases it.",
    ),
}

_BUTTONS = {DAILY: [todays_deals_button()], PUZZLE: [puzzles_button(), todays_puzzle_button()]}
_WITH_LESSONS = (START, SPIDER.key, PUZZLE)


def help_page(topic: str, *, as_text: bool) -> Screen:
    titles = {key: title for key, (title, _) in _PAGES.items()}
    titles = (
        {START: titles[START]} | {k: f"{s.title} rules" for k, s in SOLITAIRES.items()} | titles
    )
    topics = [Option(title, key, selected=key == topic) for key, title in titles.items()]
    if topic in SOLITAIRES:
        body = _rules(SOLITAIRES[topic], as_text=as_text)
        offered = [SOLITAIRES[topic]]
    else:
        body, offered = [_PAGES[topic][1]], list(SOLITAIRES.values())
    buttons = [play_button(solitaire, f"Play {solitaire.title}") for solitaire in offered]
    buttons = _BUTTONS.get(topic, buttons)
    lessons = [learn_button()] if topic in _WITH_LESSONS else []
    screen = page(
        f"## {titles[topic]}",
        *body,
        Select("More help", ChooseHelpTopic(), topics),
        Row([*buttons, *lessons, home_button()]),
    )
    # On a phone, the frame would cut off the lines of a text table.
    return screen._replace(framed=not (as_text and topic in SOLITAIRES))


def _rules(solitaire: Solitaire, *, as_text: bool) -> list[Block]:
    variant = solitaire.variants[0]
    rules, table = variant.rules(), variant.deal(EXAMPLE_DEAL).table
    taps = choices(rules, table).taps
    move = next(iter(taps.values())).move
    example = (
        f"Here, pressing `{move.source.label}` sends {name_cards(table.lifted(move))} "
        f"to {move.target}."
    )
    scene = replace(scene_of(rules, table), taps=taps, hint=move)
    levels = [Row(difficulty_buttons(solitaire))] if solitaire.option else []
    return [
        f"**Goal.** {solitaire.goal}\n{solitaire.guide}",
        table_view(scene, as_text=as_text),
        *([small([KEY])] if as_text else []),
        legible(f"{example}\n{_TAP}"),
        *levels,
    ]
