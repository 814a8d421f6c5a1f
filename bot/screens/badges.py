"""The page of all badges with their progress, and the announcement of badges just earned."""

from collections.abc import Mapping, Sequence

from bot.render.badges import BadgeTile, draw_badges, draw_earned
from bot.screens.screen import Block, Picture, Screen, page
from engine.language import say
from engine.scoring.badges import Badge


def badges_page(progress: Mapping[Badge, int], *, as_text: bool) -> Screen:
    held = [badge for badge, done in progress.items() if done == badge.goal]
    heading = say("Badges · {earned} of {total}", earned=len(held), total=len(progress))
    skill = "-# ◆ " + say("Only wins for points count.")
    if as_text:
        lines = [f"{_state(badge, done)} {_task(badge)}" for badge, done in progress.items()]
        return page(f"## {heading}", "\n".join(lines), skill)
    cabinet = draw_badges([_tile(badge, done) for badge, done in progress.items()])
    so_far = say("Earned: {badges}.", badges=_names(held)) if held else say("Earned: none yet.")
    alt = f"{heading}. {so_far}"
    left = [f"-# {_task(badge)}" for badge in progress if badge not in held]
    to_earn = "\n".join([f"**{say('Still to earn')}**", *left, skill])
    tasks = to_earn if left else say("You have every badge.")
    return Screen([Picture(cabinet, alt, "badges.png"), tasks])


def earned(badges: Sequence[Badge], *, as_text: bool) -> list[Block]:
    """Return the blocks that announce newly earned badges: a banner, or lines of text."""
    if not badges:
        return []
    words = "\n".join(
        "🏅 " + say("Badge earned: **{badge}** · {task}", badge=badge.name, task=badge.task)
        for badge in badges
    )
    if as_text:
        return [words]
    alt = say("Badges earned: {badges}.", badges=_names(badges))
    banner = draw_earned([_tile(badge, badge.goal) for badge in badges])
    return [Picture(banner, alt, "earned.png", lambda: words)]


def _names(badges: Sequence[Badge]) -> str:
    return ", ".join(str(badge.name) for badge in badges)


def _tile(badge: Badge, done: int) -> BadgeTile:
    return BadgeTile(badge.key, str(badge.name), done, badge.goal)


def _state(badge: Badge, done: int) -> str:
    return "✅" if done == badge.goal else f"`{done}/{badge.goal}`"


def _task(badge: Badge) -> str:
    mark = " ◆" if badge.skill else ""
    return f"**{badge.name}**{mark} · {badge.task}"
