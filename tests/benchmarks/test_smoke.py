import re
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark reads /proc")
def test_the_benchmark_still_drives_the_bot():
    command = [sys.executable, "-m", "tests.benchmarks", "--scale=0.002", "growth"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert re.search(r"Memory growth over 80 interactions: [-+]\d", ran.stdout)
