"""The tours of the screens cannot meet every refusal, so these read the source."""

import ast
import re
from collections import Counter

import pytest

from scripts.messages import SOURCE, in_code, template

MARKERS = {"say": 1, "phrase": 1, "say_as": 2, "plural": 2}  # with how many texts each takes
SLOT = re.compile(r"{(\w+)}")

# What only commands, the library, a request that is malformed or a programmer meets.
ENGLISH = (
    *("cli/", "store/migrations/", "web/network.py", "web/port.py", "web/routes/carrying.py"),
    *("coach/advice.py", "coach/batch.py", "coach/bots.py", "host/study/review_text.py"),
    *("rules/game.py", "rules/notation/record.py", "host/arguments.py"),
    *(
        f"rules/rulesets/{name}.py"
        for name in ("added_games", "copies", "extending", "fields", "file")
    ),
    *("gym.py", "training/"),
)
ALSO_ENGLISH = {
    "A game could not be graded.",
    "A game is a name, a path or a Ruleset, not a X.",
    "There is no operation called X.",
    "Those positions, counted from 0, do not X.",
    "X needs a key of its own, the same as its file name.",
    "X was left out: X.",
    "It is over the limit on size for a ruleset.",
    "X is there already. Choose another name.",
    "There is no folder X to write the backup in.",
    "The request's body is not valid JSON.",
    "This address does not take that method.",
}


@pytest.fixture(scope="module")
def messages():
    return [message for message in template() if message.id]


@pytest.fixture(scope="module")
def modules():
    files = sorted(SOURCE.rglob("*.py"))
    return {
        file.relative_to(SOURCE).as_posix(): ast.parse(file.read_text("utf-8")) for file in files
    }


def marker(node):
    return isinstance(node, ast.Call) and MARKERS.get(getattr(node.func, "id", None))


def forms(message):
    return message.id if message.pluralizable else [message.id]


def unmarked(node):
    if marker(node) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        return
    if isinstance(node, ast.JoinedStr | ast.Constant):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        text = "".join(str(part.value) if isinstance(part, ast.Constant) else "X" for part in parts)
        if re.fullmatch(r'["“A-Z].* [a-z]+\b.*[.?!…]', text, re.DOTALL):
            yield text
        return
    for child in ast.iter_child_nodes(node):
        yield from unmarked(child)


def test_an_unmarked_sentence_is_found():
    code = 'raise Error(f"{name} has no seat.")\nraise Error(say("It is over."))'
    assert list(unmarked(ast.parse(code))) == ["X has no seat."]


def test_every_sentence_that_a_player_could_read_is_marked(modules):
    trees = (tree for name, tree in modules.items() if not name.startswith(ENGLISH))
    assert {sentence for tree in trees for sentence in unmarked(tree)} == ALSO_ENGLISH


def marked_calls(modules):
    """With their texts. Those that come from TOML are left out."""
    for name, tree in modules.items():
        for call in filter(marker, ast.walk(tree)):
            texts = call.args[: marker(call)]
            if all(isinstance(text, ast.Constant) for text in texts):
                yield name, call, [text.value for text in texts]


def test_every_call_in_python_is_extracted(modules, messages):
    known = {text for each in messages for text in forms(each)}
    said = {texts[-1] for _, _, texts in marked_calls(modules)}
    assert (len(said) > 500, said - known) == (True, set())


def test_each_slot_is_filled(modules):
    faults = []
    for name, call, texts in marked_calls(modules):
        given = {each.arg for each in call.keywords} | (
            {"count"} if call.func.id == "plural" else set()
        )
        if None not in given and set(SLOT.findall(" ".join(texts))) - given:
            faults.append((name, call.lineno))
    assert faults == []


def test_no_message_is_a_fragment_or_holds_markup(messages):
    odd = r"^\s|\s$|^[,.;:’']|[,;(]$|</?[a-z]|\(s\)|}s\b|{\w*[^\w}]|{}"
    assert [text for each in messages for text in forms(each) if re.search(odd, text)] == []


def test_a_plural_has_the_same_slots_in_both_forms(messages):
    def slots(text):
        return set(SLOT.findall(text)) - {"count"}

    plurals = [each.id for each in messages if each.pluralizable]
    assert len(plurals) > 50
    assert [pair for pair in plurals if slots(pair[0]) != slots(pair[1])] == []


def test_every_call_on_the_page_is_extracted():
    calls = re.compile(r"(?<![\w.])(?:say|sayAs|sayWith|plural)\(")
    files = [file for file in SOURCE.glob("page/**/*.js") if file.name != "messages.js"]
    made = Counter({file.name: len(calls.findall(file.read_text("utf-8"))) for file in files})
    found = Counter({file.name: len(list(in_code(file))) for file in files})
    assert made.total() > 100
    assert made - found == {}
