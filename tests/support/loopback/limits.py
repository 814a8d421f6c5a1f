"""Rate limits, and the headers that tell of them. No request through a token is counted."""

import re
import time
from dataclasses import dataclass


@dataclass
class Bucket:
    size: int
    seconds: float
    used: int = 0
    resets_at: float = 0

    def take(self) -> float:
        """The seconds to wait, or 0 if the request is let through."""
        now = time.monotonic()
        if self.resets_at <= now:
            self.used, self.resets_at = 0, now + self.seconds
        if self.used == self.size:
            return self.resets_at - now
        self.used += 1
        return 0


class Limits:
    def __init__(self) -> None:
        self.overall = Bucket(50, 1)
        self.passed = 0
        """How many requests were over a limit."""
        self._routes: dict[str, Bucket] = {}

    def block(self, seconds: float) -> None:
        """As if the global limit had just been passed."""
        self.overall.used, self.overall.resets_at = self.overall.size, time.monotonic() + seconds

    def take(self, route: str) -> tuple[float, bool]:
        """The seconds to wait, if any, and whether that is for the global limit."""
        globally = self.overall.take()
        wait = globally or self._bucket(route).take()
        self.passed += wait > 0
        return wait, globally > 0

    def headers(self, route: str) -> dict[str, str]:
        bucket = self._bucket(route)
        return {
            "X-RateLimit-Bucket": re.sub(r"[^A-Za-z]", "", route),
            "X-RateLimit-Limit": str(bucket.size),
            "X-RateLimit-Remaining": str(bucket.size - bucket.used),
            "X-RateLimit-Reset-After": f"{max(bucket.resets_at - time.monotonic(), 0):.3f}",
        }

    def _bucket(self, route: str) -> Bucket:
        """A channel's messages share one."""
        return self._routes.setdefault(re.sub(r"/messages/\d+", "", route), Bucket(5, 5))
