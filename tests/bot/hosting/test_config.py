from importlib.metadata import version

import pytest
from click.testing import CliRunner

from bot import cli, config
from bot.db.engines import parse_url


@pytest.mark.parametrize("typed", ["a.b.c", " a.b.c\r\n", '"a.b.c"', "'a.b.c'", "Bot a.b.c"])
def test_a_token_is_read_however_it_was_pasted(typed, tmp_path):
    assert config.load({"DISCORD_TOKEN": typed}, tmp_path).token == "a.b.c"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_dotenv_file_is_read_however_it_was_saved(encoding, tmp_path):
    (tmp_path / ".env").write_bytes("DISCORD_TOKEN = a.b.c\r\n".encode(encoding))
    assert config.load({"DISCORD_TOKEN": ""}, tmp_path).token == "a.b.c"


def test_a_dotenv_file_that_is_not_utf_8_is_named(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=a.b.c", encoding="utf-16")
    with pytest.raises(config.BadSetting, match=r"\.env is not UTF-8"):
        config.load({}, tmp_path)


def test_the_environment_wins_over_the_file(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=file\nDATABASE_URL=sqlite:///file.sqlite3\n")
    settings = config.load({"DISCORD_TOKEN": "environment"}, tmp_path)
    assert (settings.token, settings.database_url) == ("environment", "sqlite:///file.sqlite3")
    assert "environment" not in repr(settings)


def test_the_default_database_survives_an_odd_home_folder(tmp_path, monkeypatch):
    folder = tmp_path / "100%25 who? #1"
    monkeypatch.setattr(config, "user_data_path", lambda *_, **__: folder)
    url = parse_url(config.load({}, tmp_path).database_url)
    assert url.database == str(folder / "temeraire.sqlite3")


POSTGRES = {"DATABASE_URL": "postgresql://localhost/bot"}


@pytest.mark.parametrize("typed", ["0-2,5", " 5, 0 – 2 ", "0 1 2 5", "[0, 1, 2, 5]", "０-２，５"])
def test_shards_are_read_however_they_were_typed(typed, tmp_path):
    settings = config.load(POSTGRES | {"SHARD_COUNT": "8", "SHARD_IDS": typed}, tmp_path)
    assert settings.shards == config.Shards(8, (0, 1, 2, 5))


@pytest.mark.parametrize(
    ("settings", "explanation"),
    [
        ({"SHARD_IDS": "0"}, "needs SHARD_COUNT"),
        ({"SHARD_COUNT": "0"}, "whole number"),
        ({"SHARD_COUNT": "two"}, "whole number"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "2"}, "within 0-1"),
        ({"SHARD_COUNT": "4", "SHARD_IDS": "2-1"}, "within 0-3"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "0", "DATABASE_URL": ""}, "needs PostgreSQL"),
    ],
)
def test_bad_shards_are_explained(settings, explanation, tmp_path):
    with pytest.raises(config.BadSetting, match=explanation):
        config.load(POSTGRES | settings, tmp_path)


def test_a_providers_url_is_taken_as_it_is_handed_out():
    url = parse_url("postgres://bot@localhost/bot?sslmode=require&channel_binding=require")
    assert url.query == {"ssl": "require"}


@pytest.mark.parametrize(
    ("arguments", "scene"), [([], "ball"), (["intrigue"], "intrigue"), (["table"], "table")]
)
def test_the_demo_is_told_its_scene(arguments, scene, monkeypatch):
    started = []
    monkeypatch.setattr("bot.demo.main", lambda **options: started.append(options["scene"]))
    CliRunner().invoke(cli.main, ["demo", *arguments])
    assert started == [scene]


def test_version():
    assert version("temeraire-bot") in CliRunner().invoke(cli.main, ["--version"]).output


def test_the_demo_names_its_missing_extra(monkeypatch):
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    result = CliRunner().invoke(cli.main, ["demo"])
    assert result.exit_code == 1 and 'pip install ".[demo]"' in result.output
