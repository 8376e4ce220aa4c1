import pytest

from rollwise import RulesetError, load_rules, score
from tests.support.dice import CRAG, YACHT

TINY = """\
key = "tiny"
name = "Tiny Café"
dice = 2
rolls = 2
bonus = { at = 12, pays = 5 }

[[categories]]
key = "sixes"
name = "Sixes"
face = 6

[[categories]]
key = "pair"
name = "Pair"
needs = { alike = [2] }
pays = 10
"""


@pytest.fixture
def load(tmp_path):
    def save_and_load(text, encoding="utf-8"):
        (tmp_path / "rules.toml").write_bytes(text.encode(encoding))
        return load_rules(str(tmp_path / "rules.toml"))

    return save_and_load


def test_a_file_is_a_game(load):
    assert score(load(TINY), "66") == {"sixes": 12, "pair": 10}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_saved_on_windows_mean_the_same(load, encoding):
    assert load(TINY.replace("\n", "\r\n"), encoding) == load(TINY)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("rolls = 2", "rols = 2", "Did you mean rolls"),
        ("rolls = 2", "", "rolls is missing"),
        ("rolls = 2", "rolls = true", "rolls must be a whole number"),
        ("dice = 2", "dice = 7", "from 1 to 6"),
        ("dice = 2", "dice = ", "not valid TOML.*line 3"),
        ("dice = 2", "dice = 2\nformat = 2\njokers = true", "format must be the number 1"),
        ("alike = [2]", "alike = [2, 2]", "category 2 .* no roll can meet"),
        ("alike = [2]", 'faces = "19"', "faces is not dice"),
        ("pays = 10", 'pays = "lots"', 'pays must be "sum"'),
        ("pays = 10", 'pays = 10\nexample = "12"', "example must be a whole roll that scores"),
        ("face = 6", "face = 6\npays = 1", "face takes the place"),
        ('key = "pair"', 'key = "sixes"', "already used"),
        ('key = "pair"', 'key = "A Pair"', "small letters"),
        ('"Pair"', '"\\u001b[2J"', "plain text"),
        ('key = "pair"\nname = "Pair"', 'name = "+"', "needs a letter or a digit"),
        ("at = 12", "at = 13", "at must be a whole number from 1 to 12"),
        pytest.param("dice = 2", "dice = 2\n#" + "x" * 70_000, "limit of 64 kB", id="huge"),
    ],
)
def test_a_mistake_is_named(load, right, wrong, cause):
    with pytest.raises(RulesetError, match=cause):
        load(TINY.replace(right, wrong))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(RulesetError, match=r"nowhere\.toml cannot be read"):
        load_rules(tmp_path / "nowhere.toml")


def test_the_fingerprint_follows_the_meaning_and_not_the_words(load):
    fingerprint = load(TINY).fingerprint
    assert load(TINY.replace("Pair", "Twins").replace("tiny", "wee")).fingerprint == fingerprint
    for old, new in [("pays = 10", "pays = 11"), ("rolls = 2", "rolls = 3"), ("at = 12", "at = 6")]:
        assert load(TINY.replace(old, new)).fingerprint != fingerprint


def test_the_built_in_fingerprints_never_change_as_stored_bests_hang_on_them():
    assert CRAG.fingerprint == "14f66ff440c488bab88bbab080afba925d9f1aeec6cc12be0578a8a95433e532"
    assert YACHT.fingerprint == "e0d9b32f898c54a55469ca39b1992f1a7dba94f409bd2fb1ce0ad4ea39ed16bb"
