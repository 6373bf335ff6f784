"""Each way of installing gives a bot that works away from the checkout. Run with `-m install`."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.process.test_demo_start import demo_page
from tests.support.loopback.process import Process

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def new_python(folder):
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    return folder / "venv" / "bin" / "python"


@pytest.fixture(scope="module", params=["wheel", "git"])
def python(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)
        source = next(folder.glob("*.whl")).as_uri()
    else:
        # This installs what has been committed. Older pips refuse a git URL that names no host.
        source = "git+" + ROOT.as_uri().replace("file://", "file://localhost")
    python = new_python(folder)
    run(python, "-m", "pip", "install", "--quiet", f"temeraire-bot[demo] @ {source}", cwd=folder)
    return python


async def answers_a_roll(loopback, python):
    await loopback.start(python=python)
    card = await loopback.gm.slash("roll", dice=3)
    return bool(card.text) and not card.private


async def test_the_installed_bot_answers_a_roll(loopback, python):
    assert await answers_a_roll(loopback, python)


async def test_the_installed_bot_loads_the_sample_in_each_language(loopback, python):
    await loopback.start(python=python)
    gm = loopback.gm
    await gm.slash("table gm", add=gm)
    for language, dragon in ("en", "Vesperia"), ("ja", "ヴェスペリア"):
        await gm.slash("table language", language=language)
        preview = await gm.tap("Load the sample adventure", on=await gm.slash("help"))
        await gm.tap("Load", on=preview)
        assert dragon in (await gm.slash("table export")).files["adventure.json"].decode()


async def test_the_installed_demo_starts_and_leaves_the_real_database_alone(python, tmp_path):
    command = [python.with_name("temeraire-bot"), "demo", "--no-browser"]
    real = tmp_path / "real.sqlite3"
    demo = Process(command, tmp_path, tmp_path / "demo.log", DATABASE_URL=f"sqlite:///{real}")
    assert "<html" in await demo_page(demo)
    assert not list(tmp_path.rglob("real.sqlite3")) + list(tmp_path.rglob("temeraire.sqlite3"))


async def test_the_dockerfiles_own_install_steps_give_a_working_bot(loopback, tmp_path):
    """Needs no Docker engine: the build stage's COPY and pip lines run in a clean folder."""
    context = tmp_path / "context"
    context.mkdir()
    python = new_python(tmp_path)
    build_stage = (ROOT / "Dockerfile").read_text().split("\nFROM ")[1].replace("\\\n", " ")
    for instruction, *words in filter(None, map(shlex.split, build_stage.splitlines())):
        if instruction == "COPY":
            for source in words[:-1]:
                copy = shutil.copytree if (ROOT / source).is_dir() else shutil.copy
                copy(ROOT / source, context / words[-1])
        elif instruction == "RUN":
            script = " ".join(words).replace("python -m venv /opt/venv", "true")
            run("sh", "-ec", script.replace("/opt/venv", str(python.parents[1])), cwd=context)
    shutil.rmtree(context)
    assert await answers_a_roll(loopback, python)
