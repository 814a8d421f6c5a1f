"""The badges: all of them with their progress, and those just earned."""

from collections.abc import Mapping, Sequence

from bot.render.badges import BadgeTile, draw_badges, draw_earned
from bot.screens.screen import Block, Picture, Screen
from engine.badges import Badge

SKILL = "-# Badges marked ◆ take an unassisted win that is not practice."


def badges_page(progress: Mapping[Badge, int], *, as_text: bool) -> Screen:
    earned = [badge for badge, done in progress.items() if done == badge.goal]
    heading = f"Badges · {len(earned)} of {len(progress)}"
    tasks = "\n".join(_task(badge, done) for badge, done in progress.items())
    if as_text:
        return Screen([f"## {heading}", tasks, SKILL], framed=True)
    cabinet = draw_badges([_tile(badge, done) for badge, done in progress.items()])
    alt = f"{heading}. Earned: {', '.join(badge.name for badge in earned) or 'none yet'}."
    return Screen([Picture(cabinet, alt, "badges.png"), tasks, SKILL])


def just_earned(badges: Sequence[Badge], *, as_text: bool) -> list[Block]:
    words = "\n".join(f"🏅 New badge: **{badge.name}** · {badge.task}" for badge in badges)
    if as_text:
        return [words]
    alt = f"New badges: {', '.join(badge.name for badge in badges)}."
    banner = draw_earned([_tile(badge, badge.goal) for badge in badges])
    tasks = "\n".join(f"-# **{badge.name}** · {badge.task}" for badge in badges)
    return [Picture(banner, alt, "earned.png"), tasks]


def _tile(badge: Badge, done: int) -> BadgeTile:
    return BadgeTile(badge.key, badge.name, done, badge.goal)


def _task(badge: Badge, done: int) -> str:
    state = "✅" if done == badge.goal else f"`{done}/{badge.goal}`"
    return f"{state} **{badge.name}**{' ◆' * badge.skill} · {badge.task}"
