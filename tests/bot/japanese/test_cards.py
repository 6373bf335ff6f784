"""Who gets which language, and whether it fits. `world` fails any request over Discord's limits."""

import re

from msgspec.structs import replace

from bot.chat import layout
from bot.chat.card import Form
from bot.i18n.catalog import LOCALES, words
from rules.core.facts import Fact, Text
from rules.l5r.sheet import Peculiarity
from rules.l5r.terms import Skill as L5rSkill
from rules.l5r.terms import Trait
from rules.temeraire.terms import Attribute, Danger, Rank, Skill
from tests.bot.characters.stored import biggest_sheet
from tests.support import example_intrigue, limits
from tests.support.example_ball import CAST
from tests.support.party import give

JAPANESE = re.compile("[ぁ-ヿ一-鿿]")


def nodes(commands):
    for command in commands:
        yield command
        yield from nodes(command.get("options") or ())


async def test_every_command_and_option_is_described_within_the_limits(world):
    tree = world.bot.tree
    payload = [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]
    assert not list(limits.commands(payload))
    found = list(nodes(command for command in payload if command["type"] == 1))
    assert len(found) > 200
    for node in found:
        assert JAPANESE.search(node["description_localizations"]["ja"]), node["name"]
        assert not node.get("name_localizations")
    offered = (choice for node in found for choice in node.get("choices") or ())
    choices = {choice.get("name_localizations", {}).get("ja") for choice in offered}
    assert {"Stress（心労）", "置き卓", "風"} <= choices


def test_no_form_label_is_too_long():
    text = "\n".join(path.read_text(encoding="utf-8") for path in (LOCALES / "ja").glob("*.ftl"))
    keys = re.findall(r"^(?!error-)(\S*field\S*) = [^{\n]+$", text, re.MULTILINE)
    assert len(keys) > 40
    assert not [key for key in keys if len(words("ja").say(Fact(key))) > 45]


async def test_private_replies_follow_the_user_and_public_ones_the_table(japan):
    ida, aki = japan.member("Ida"), japan.member("Aki", locale="ja")
    japan.dice.script(*[5, 6] * 4)
    assert "2ヒット" in (await ida.slash("roll", dice=2)).text
    assert "2 hits" in (await ida.slash("roll", dice=2, visibility="private")).text
    await japan.gm.slash("table language", language="en")
    assert "2 hits" in (await aki.slash("roll", dice=2)).text
    assert "2ヒット" in (await aki.slash("roll", dice=2, visibility="private")).text
    assert "読み取れなかった" in (await aki.slash("r", text="ほげ")).text


async def test_an_english_server_can_have_a_japanese_table(world):
    world.dice.script(5, 6, 5, 6, 5, 6)
    aki = world.member("Aki", locale="ja")
    assert "2ヒット" in (await aki.slash("roll", dice=2)).text
    world.bot.get_guild(world.guild.id).features = ["COMMUNITY"]
    assert "2 hits" in (await aki.slash("roll", dice=2)).text
    await world.gm.slash("table language", language="日本語")
    assert "2ヒット" in (await world.gm.slash("roll", dice=2)).text


async def test_every_help_page_and_the_glossary(world, japan):
    topics = [topic.value for topic in world.bot.tree.get_command("help").parameters[0].choices]
    pages = {topic: (await japan.gm.slash("help", topic=topic)).text for topic in topics}
    assert all(len(JAPANESE.findall(page)) > 50 for page in pages.values())
    glossary = pages["sheets"].replace("**", "")
    for term in (*Attribute, *Skill, *Rank, *Danger):
        name, gloss = (words("ja").say(Fact(term.fact.kind + end)) for end in ("", "-gloss"))
        assert f"{name} {gloss}" in glossary


async def test_menus_gloss_the_terms_and_cards_do_not(japan):
    aki = japan.member("Aki", locale="ja")
    await give(japan, aki, CAST["Marco"])
    assert "Guile（策略）" in (await aki.slash("roll")).options
    assert "Guile (Trained)" in (await aki.slash("sheet")).text


async def every_page(user):
    pages = [await user.slash("sheet")]
    while "次へ" in pages[-1].buttons:
        pages.append(await user.tap("次へ", on=pages[-1]))
    return "\n".join(page.text for page in pages).replace("\\", "")


async def open_every_form(user):
    editor = await user.slash("character edit")
    forms = [await user.tap(label, on=editor) for label in editor.buttons if label != "完了"]
    return [form for form in forms if form.modal]


async def test_the_biggest_temeraire_sheet(japan):
    sheet = biggest_sheet()
    aki = japan.member("Aki", locale="ja")
    await give(japan, aki, sheet)
    shown = await every_page(aki)
    texts = [d.text for d in sheet.devotions] + [r.name for r in sheet.resources]
    assert all(text in shown for text in (*texts, *sheet.equipment, sheet.notes))


async def test_the_biggest_l5r_sheet(japan):
    traits = [Peculiarity(list(Trait)[n % 4], f"癖{n}".ljust(64, "*")) for n in range(50)]
    long = {part: part.ljust(500, "*") for part in ("ninjo", "giri", "notes")}
    sheet = example_intrigue.sheet("名" * 64, (5,) * 5)
    sheet = replace(sheet, skills=dict.fromkeys(L5rSkill, 5), peculiarities=tuple(traits), **long)
    aki = japan.member("Aki", locale="ja")
    await give(japan, aki, sheet)
    shown = await every_page(aki)
    assert all(text in shown for text in (*long.values(), *(trait.name for trait in traits)))


async def test_the_editors_forms_are_whole(japan):
    for sheet in (CAST["Marco"], example_intrigue.CAST["Ayame"]):
        user = japan.member(sheet.name, locale="ja")
        await give(japan, user, sheet)
        assert len(await open_every_form(user)) >= 4


async def test_a_clipped_label_would_be_noticed(japan, clipped):
    layout.modal(Form("id", Text("長" * 46), []), words("ja"))
    assert clipped.pop() == "長" * 46
