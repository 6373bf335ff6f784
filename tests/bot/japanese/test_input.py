"""Names, terms, lines and files, as they are typed and saved in Japan."""

import re
from pathlib import Path

import pytest

from bot.games.l5r.readers import npc_line as l5r_line
from bot.games.temeraire.readers import npc_line
from bot.games.temeraire.service import shorthand
from bot.i18n.catalog import words
from bot.i18n.terms import read_term, spellings
from rules.core.errors import RefusalError
from rules.core.facts import Fact
from rules.core.text import fold
from rules.l5r import terms as l5r
from rules.temeraire.terms import Attribute, Danger, Kind, Rank, Skill
from tests.bot.characters.stored import sheet_of
from tests.support import more

JA = words("ja")
GLOSSED = (Attribute, Skill, Rank, Danger)


def typed_as(term):
    keys = (f"{term.fact.kind}{end}" for end in ("", "-also", "-gloss"))
    return [word for key in keys if JA.has(key) for word in JA.say(Fact(key)).split(", ")]


@pytest.mark.parametrize("family", [*GLOSSED, shorthand.Flag, l5r.Ring, l5r.Skill])
def test_every_term_has_its_own_kanji_and_katakana_spellings(family):
    for term in family:
        known = typed_as(term)
        assert any(re.fullmatch("[ァ-ー]+", word) for word in known), term
        assert any(re.search("[一-鿿]", word) for word in known), term
        assert {read_term(family, word) for word in known} == {term}
        assert read_term(family, JA.say(term.fact, glossed=True)) is term


@pytest.mark.parametrize("family", [Attribute, Skill, Rank, shorthand.Flag])
def test_every_spelling_works_in_r_with_no_spaces(family):
    for term in family:
        for word in typed_as(term):
            if not word.isascii():
                assert shorthand.read(f"3{word}+1") == shorthand.read(f"3 {term.value} +1"), word


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("策略　有利　資産", "guile fav asset"),
        ("策略有利な状況アセット", "guile fav asset"),
        ("がいる、ゆうり・至難", "guile fav formidable"),
        ("ｶﾞｲﾙｱﾃﾞﾌﾟﾄ保証", "guile adept guarantee"),
        ("Ｇｕｉｌｅ有利", "guile fav"),
        ("パフォー", "performance"),
        ("４ｄ６＋１", "4 +1"),
        ("４Ｂ６＞＝５", "4"),
        ("４個熟練追加ダイス", "4 adept die"),
        ("4ダイス＋１個", "4 +1"),
        ("説得ー１", "persuasion -1"),
        ("４ー１", "4 -1"),
        ("マスター４", "master 4"),
        ("直感＃有利　かどうか", "intuition # 有利 かどうか"),
        ("直感♯ﾒﾓ", "intuition # ﾒﾓ"),
    ],
)
def test_r(typed, meant):
    assert shorthand.read(typed) == shorthand.read(meant)


@pytest.mark.parametrize("typed", ["策略不利", "有利ではない", "策略説得", "3個4個", "不注意"])
def test_r_refuses_what_it_only_partly_understands(typed):
    with pytest.raises(RefusalError):
        shorthand.read(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("アンナ・マリア　１　２　３　２", "アンナ・マリア: 1 2 3 2"),
        ("マグナス1、2、3、2", "マグナス: 1 2 3 2"),
        ("マグナス：作法３", "マグナス: manners 3"),
        ("マグナス肉体1機知2作法3胆力2", "マグナス: 1 2 3 2"),
        ("アンナ・マリア作法３", "アンナ・マリア: manners 3"),
        ("ﾏｸﾞﾅｽﾎﾞﾃﾞｨ1 ﾏﾅｰ3", "ﾏｸﾞﾅｽ: body 1 manners 3"),
        ("提督Steel3", "提督: steel 3"),
    ],
)
def test_an_npcs_line(typed, meant):
    assert npc_line.read_line(typed) == npc_line.read_line(meant)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("道地の方　３　２　２　３　２　社交３　老獪", "道地の方: 3 2 2 3 2 social 3 shrewd"),
        ("道地の方風3地2火2水3空2地位45", "道地の方: 3 2 2 3 2 status 45"),
        ("道地の方地位45空ポイント1", "道地の方: status 45 void points 1"),
        ("清水 3 2 2 3 2", "清水: 3 2 2 3 2"),
        ("清水3 2 2 3 2", "清水: 3 2 2 3 2"),
    ],
)
def test_a_courtiers_line(typed, meant):
    assert l5r_line.read_line(typed) == l5r_line.read_line(meant)


def test_no_spelling_means_two_things_on_one_line():
    for families in (
        (Attribute, Skill, Rank, shorthand.Flag),
        (l5r.Ring, l5r.Group, l5r.Derived, l5r.Stat, l5r.Demeanor),
    ):
        known = [word for family in families for word in spellings(family)]
        assert len(known) == len(set(known))


async def test_a_name_is_matched_loosely_and_shown_as_typed(japan):
    gm = japan.gm
    await gm.slash("character create", name="ｼﾞｭﾘｱ", body=1, cunning=3, manners=1, steel=1)
    (found,) = await gm.autocomplete("roll", "skill", "さくり")
    assert (found, found.value) == ("Guile（策略）", "guile")
    for name, skill in (("ジュリア", "がいる"), ("じゅりあ", "ＧＵＩＬＥ"), ("ｼﾞｭﾘｱ", str(found))):
        japan.dice.script(5, 6, 1)
        card = await gm.slash("roll", character=name, skill=skill)
        assert "ｼﾞｭﾘｱ" in card.text and "Cunning 3" in card.text and "2ヒット" in card.text


async def test_the_cast_list_in_the_docs_imports_from_shift_jis(japan):
    page = (Path(__file__).parents[3] / "docs" / "ja.md").read_text(encoding="utf-8")
    cast = re.search("```csv\n(.*?)```", page, re.DOTALL)[1].replace("\n", "\r\n")
    preview = await japan.gm.slash("character import", file=("一覧.csv", cast.encode("cp932")))
    assert "2体のキャラクター" in preview.text and "⚠️" not in preview.text
    await japan.gm.tap("保存")
    kit, dragon = await sheet_of(japan, "キット"), await sheet_of(japan, "ヴェスペリア")
    assert list(kit.attributes.values()) == [2, 3, 1, 2] and kit.skills == {Skill.GUILE: Rank.ADEPT}
    assert [(duty.text, duty.level) for duty in kit.devotions] == [("クルーを守り抜く", 2)]
    assert dragon.kind is Kind.DRAGON and dragon.skills == {Skill.PROPRIETY: Rank.TRAINED}


async def test_pasted_lines(japan):
    lines = "名前：アン\n肉体２、作法３\n技能：策略（達人）\n"
    lines += "願望：空を飛ぶ（レベル３）\nリソース：紹介状（２回）"
    form = await japan.gm.slash("character import")
    await japan.gm.submit(form, dict.fromkeys(form.modal.fields, lines))
    await japan.gm.tap("保存")
    ann = await sheet_of(japan, "アン")
    assert list(ann.attributes.values()) == [2, 0, 3, 0] and ann.rank(Skill.GUILE) is Rank.MASTER
    assert [(desire.text, desire.level) for desire in ann.devotions] == [("空を飛ぶ", 3)]
    assert [(resource.name, resource.uses) for resource in ann.resources] == [("紹介状", 2)]


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("冬至の夜会", "ball-2026-01-01.md"),
        ("第２回の夜会", "ball-2026-01-01-2.md"),
        ("Ｘｍａｓの夜", "xmas.md"),
    ],
)
async def test_a_log_has_a_name_that_discord_keeps(japan, name, file):
    await japan.gm.slash("ball start", name=name)
    log = await more.log(japan.gm, channel=japan.thread())
    assert fold(name) in fold(log.files[file].decode())
