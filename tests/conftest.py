import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# Numba does not check array bounds unless told to, and its cache cannot tell the two builds
# apart. Both must be set before it is imported.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent / "__pycache__" / "numba"))

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=15,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    """Compile once, before the workers start and would each do so."""
    if session.config.pluginmanager.has_plugin("dsession"):
        from engine.solve.compiling import warm_up

        warm_up()
