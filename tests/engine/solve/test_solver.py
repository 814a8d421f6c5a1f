import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine.games.catalog import VARIANTS
from engine.solve.answer import Budget
from engine.solve.solver import plan, solve

ENGINE = Path(engine.__file__).parent

NAMES = """
from engine.solve.one_deck.freecell import best_first as freecell
from engine.solve.one_deck.klondike import best_first as klondike
print(klondike._advance.__qualname__, freecell._advance.__qualname__)
"""

SIGNATURES = """
import gc
from numba.core.registry import CPUDispatcher
from engine.games.catalog import VARIANTS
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


@pytest.mark.parametrize("key", ["spider-1", "klondike-1", "freecell"])
def test_a_subclass_with_an_easier_goal_is_not_given_its_parents_solver(key):
    parent, position = VARIANTS[key].rules(), VARIANTS[key].deal(1)

    class Easier(type(parent)):
        def is_won(self, table):
            return table != position.table

    easier = Easier(**vars(parent))
    with pytest.raises(TypeError, match="Easier has no solver"):
        solve(easier, position, Budget(10))
    with pytest.raises(TypeError, match="Easier has no solver"):
        plan(easier, position.table)


def test_an_edit_makes_stale_only_the_kernels_that_import_the_file(tmp_path):
    shutil.copytree(ENGINE, tmp_path / "engine", ignore=shutil.ignore_patterns("__pycache__"))

    def cache_names():
        printed = subprocess.check_output([sys.executable, "-c", NAMES], cwd=tmp_path, text=True)
        return printed.split()

    klondike, freecell = cache_names()
    with (tmp_path / "engine/solve/one_deck/klondike/state.py").open("a") as file:
        file.write("# An edit.\n")
    klondike_after, freecell_after = cache_names()
    assert klondike_after != klondike
    assert freecell_after == freecell
