import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_the_benchmarks_still_print_the_manuals_table():
    command = [sys.executable, "-m", "tests.benchmarks", "--scale=0.01"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    manual = (Path(__file__).parents[2] / "docs" / "speed.md").read_text(encoding="utf-8")
    targets = re.findall(r"^\|.*\d.*(\|[^|]+\|)$", ran.stdout, re.MULTILINE)
    assert len(targets) == 10 and all(target in manual for target in targets), ran.stdout
