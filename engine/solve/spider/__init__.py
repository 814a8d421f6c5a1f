"""Spider's solver and hint planner. docs/spider-solver.md explains both."""

from engine.solve.spider.hint import plan
from engine.solve.spider.schedule import search

__all__ = ["plan", "search"]
