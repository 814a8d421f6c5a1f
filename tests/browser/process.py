"""The demo's process, which can be stopped and started again."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
WITH_MOVABLE_CLOCK = (sys.executable, "-m", "tests.browser.launch")


class DemoProcess:
    def __init__(self, folder, program, environment, ahead):
        self._folder, self._program, self._ahead = folder, program, ahead
        self._environment = environment or os.environ | {"PYTHONPATH": str(ROOT)}
        self._process = None

    def start(self):
        """Gives the page's address."""
        self._process = subprocess.Popen(
            [*self._program, "demo", "--no-browser"],
            cwd=self._folder,
            env=self._environment | {"SECONDS_AHEAD": str(self._ahead)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for line in self._process.stdout:
            if "http://" in line:
                return line.split()[-1]
        raise AssertionError("The demo did not start.")

    def skip(self, seconds):
        self._ahead += seconds
        print(seconds, file=self._process.stdin, flush=True)

    def stop(self):
        if self._process:
            process, self._process = self._process, None
            process.terminate()
            process.communicate()
            assert process.returncode == 0

    def kill(self):
        process, self._process = self._process, None
        process.kill()
        process.communicate()
