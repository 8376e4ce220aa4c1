"""The tours of the screens cannot meet every refusal, so these read the source."""

import ast
import re
from collections import Counter

import pytest

from scripts.messages import SOURCE, template

MARKERS = {"say": 1, "phrase": 1, "say_as": 2, "plural": 2}  # with how many texts each takes
SLOT = re.compile(r"{(\w+)}")

# What only commands, the library or a programmer reads.
ENGLISH = ()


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
    found = {name: list(unmarked(tree)) for name, tree in modules.items()}
    assert {
        name: each for name, each in found.items() if each and not name.startswith(ENGLISH)
    } == {}


def test_each_slot_is_filled(modules):
    faults = []
    for name, tree in modules.items():
        for call in filter(marker, ast.walk(tree)) if name != "language/messages.py" else ():
            texts, given = call.args[: marker(call)], {each.arg for each in call.keywords}
            given |= {"count"} if call.func.id == "plural" else set()
            if not all(isinstance(text, ast.Constant) for text in texts):
                faults += [(name, call.lineno)] * (name not in FROM_DATA)
            elif None not in given and {s for t in texts for s in SLOT.findall(t.value)} - given:
                faults.append((name, call.lineno))
    assert faults == []


FROM_DATA = ()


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
    from scripts.messages import in_code

    calls = re.compile(r"(?<![\w.])(?:say|sayAs|sayWith|plural)\(")
    files = [file for file in SOURCE.glob("page/**/*.js") if file.name != "messages.js"]
    made = Counter({file.name: len(calls.findall(file.read_text("utf-8"))) for file in files})
    found = Counter({file.name: len(list(in_code(file))) for file in files})
    assert made.total() > 100
    assert made - found == {}
