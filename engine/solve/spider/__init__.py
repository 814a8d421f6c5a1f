"""Spider's solver, which docs/solvers.md explains, and its hint planner."""

from engine.solve.spider.hint.forecast import plan
from engine.solve.spider.schedule import search

__all__ = ["plan", "search"]
