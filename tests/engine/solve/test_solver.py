import os
import subprocess
import sys

SIGNATURES = """
import gc
from numba.core.registry import CPUDispatcher
from engine.catalog import VARIANTS
from engine.solve import compiled, solver
from engine.solve.answer import Budget

def report():
    kernels = [each for each in gc.get_objects() if type(each) is CPUDispatcher]
    print({len(each.signatures) for each in kernels if each.__module__.startswith("engine.")})

solver.warm_up()
print(compiled.is_cached())
report()
for variant in VARIANTS.values():
    for number in (1748, 11982):
        solver.solve(variant.rules(relaxed=True), variant.deal(number), Budget(40))
report()
"""


def test_warming_up_leaves_nothing_for_a_player_to_wait_for():
    printed = subprocess.check_output([sys.executable, "-c", SIGNATURES], text=True)
    assert printed.split() == ["True", "{1}", "{1}"]


def test_an_empty_cache_is_noticed(tmp_path):
    code = "from engine.solve import compiled, solver; print(compiled.is_cached())"
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=environment).strip() == b"False"
    )
