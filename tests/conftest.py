"""What the tests share. They use the same cache as the command."""

import subprocess
import sys

import pytest


@pytest.fixture
def frodov(tmp_path):
    """Runs the command as a user does, in an empty folder."""

    def run(*arguments, status=0, **options):
        command = [sys.executable, "-m", "frodov", *map(str, arguments)]
        finished = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)
        assert "Traceback" not in finished.stderr, finished.stderr
        assert finished.returncode == status, finished.stderr
        return finished

    return run


@pytest.fixture
def refused(frodov):
    """Runs a command that must fail with one line, and returns that line."""

    def run(*arguments, status=2, **options):
        finished = frodov(*arguments, status=status, **options)
        assert finished.stdout == ""
        (line,) = finished.stderr.splitlines()
        return line

    return run
