"""The badges: all of them with their progress, and those that a win earned."""

from collections.abc import Mapping, Sequence

from bot.render.badges import BadgeTile, draw_badges, draw_earned
from bot.screens.screen import Block, Picture, Screen, page
from engine.scoring.badges import Badge

SKILL = "-# ◆ Only wins for points count."


def badges_page(progress: Mapping[Badge, int], *, as_text: bool) -> Screen:
    held = [badge for badge, done in progress.items() if done == badge.goal]
    heading = f"Badges · {len(held)} of {len(progress)}"
    if as_text:
        lines = [f"{_state(badge, done)} {_task(badge)}" for badge, done in progress.items()]
        return page(f"## {heading}", "\n".join(lines), SKILL)
    cabinet = draw_badges([_tile(badge, done) for badge, done in progress.items()])
    alt = f"{heading}. Earned: {', '.join(str(badge.name) for badge in held) or 'none yet'}."
    left = [f"-# {_task(badge)}" for badge in progress if badge not in held]
    tasks = "\n".join(["**Still to earn**", *left, SKILL]) if left else "You have them all."
    return Screen([Picture(cabinet, alt, "badges.png"), tasks])


def earned(badges: Sequence[Badge], *, as_text: bool) -> list[Block]:
    if not badges:
        return []
    words = "\n".join(f"🏅 Badge earned: **{badge.name}** · {badge.task}" for badge in badges)
    if as_text:
        return [words]
    alt = f"Badges earned: {', '.join(str(badge.name) for badge in badges)}."
    banner = draw_earned([_tile(badge, badge.goal) for badge in badges])
    tasks = "\n".join(f"-# **{badge.name}** · {badge.task}" for badge in badges)
    return [Picture(banner, alt, "earned.png"), tasks]


def _tile(badge: Badge, done: int) -> BadgeTile:
    return BadgeTile(badge.key, str(badge.name), done, badge.goal)


def _state(badge: Badge, done: int) -> str:
    return "✅" if done == badge.goal else f"`{done}/{badge.goal}`"


def _task(badge: Badge) -> str:
    mark = " ◆" if badge.skill else ""
    return f"**{badge.name}**{mark} · {badge.task}"
