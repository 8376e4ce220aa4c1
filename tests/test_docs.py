import doctest
import re
import subprocess
import sys
from pathlib import Path

import rollwise
from rollwise.rules.notation.record_reader import read_records
from rollwise.rules.rulesets.catalog import built_in_games
from rollwise.solver.tables import tables_of

ROOT = Path(__file__).parents[1]


def block(page, language, number=0):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)[number]


def test_the_readme_plays_a_game_in_ten_lines():
    example, names = block("README.md", "python"), {}
    exec(example, names)
    assert names["game"].finished
    assert len(example.splitlines()) <= 10


def test_the_library_page_is_true_and_names_the_whole_api():
    page = ROOT / "docs/library.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
    assert all(f"`{name}" in page.read_text("utf-8") for name in rollwise.__all__)


def test_the_bots_page_plays_a_game_and_its_learner_learns(tmp_path, solved_cache):
    exec(block("docs/bots.md", "python"), names := {})
    assert names["over"]
    learner = block("docs/bots.md", "python", 1)
    exec(learner, names := {"__name__": "learner", "__file__": tmp_path / "learner.py"})
    before = rollwise.simulate("crag", names["bot"], games=100, seed=1).lost
    exec(block("docs/bots.md", "python", 3), names)
    assert rollwise.simulate("crag", names["cautious"], games=100, seed=1).lost < before
    names["STEPS"] = 300  # `make bench` runs all of them
    names["train"](seed=1)
    assert rollwise.simulate("crag", names["bot"], games=100, seed=1).lost < before / 2


def test_the_marks_to_aim_for_are_exact(warm):
    page = (ROOT / "docs/bots.md").read_text("utf-8")
    marks = dict(re.findall(r"\| `([a-z0-9-]+)` \| ([\d.]+) \|", page))
    assert marks == {rules.key: f"{tables_of(rules).mean:.4f}" for rules in built_in_games()}


def test_the_example_rulesets_load(tmp_path):
    (tmp_path / "pairs.toml").write_text(block("docs/rulesets.md", "toml"))
    assert rollwise.load_rules(tmp_path / "pairs.toml").highest_score == 22
    (tmp_path / "grans.toml").write_text(block("docs/rulesets.md", "toml", 1))
    assert rollwise.load_rules(tmp_path / "grans.toml").highest_score == 244 + 10 - 20


def test_the_family_rules_do_what_the_docs_say(tmp_path):
    def previews(number, dice):
        (tmp_path / f"{number}.toml").write_text(block("docs/rulesets.md", "toml", number))
        return rollwise.new_game(tmp_path / f"{number}.toml").play(f"roll {dice}").previews

    assert previews(2, "44441")["four-of-a-kind"] == 17 + 30
    assert previews(3, "22333")["full-house"] == 13 + 5
    assert previews(4, "11666") == {"ones": 2}


def test_no_example_ruleset_is_a_solo_game(tmp_path):
    for number in range(5):
        (file := tmp_path / f"{number}.toml").write_text(block("docs/rulesets.md", "toml", number))
        assert rollwise.load_rules(file).max_players > 1, number


def test_the_example_score_sheet_is_read():
    (record,) = read_records(block("docs/records.md", "csv").encode())
    assert (record.rules.key, record.players, bool(record.date)) == ("crag", ("Mia", "Otto"), True)


def test_every_link_leads_to_a_page_and_a_heading():
    for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
        for path, part in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            text = target.read_text("utf-8", "replace").lower()
            headings = [re.sub(r"[^\w -]", "", h) for h in re.findall(r"^#+ (.*)", text, re.M)]
            assert not part or part in [h.replace(" ", "-") for h in headings], (page.name, part)


def test_playing_a_built_in_game_needs_only_the_standard_library():
    script = """import sys; before = set(sys.modules); import rollwise
rollwise.new_game('crag', ['Ann']).play('roll')
print({name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'rollwise'}\n"
