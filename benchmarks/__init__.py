"""Scripts that measure speed, memory and the solvers' strength. Run one with `python -m`.

`crashes`, `months` and `week` are long checks that pass or fail. CI runs a short form of each.
"""
