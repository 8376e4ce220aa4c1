"""Whatever the docs name, a test in this folder uses. A new route, flag or name needs one too."""

import ast
import re
from pathlib import Path

import rollwise

HERE = Path(__file__).parent
WORD = r"[A-Za-z_]\w*"


def page(name):
    return (HERE.parents[1] / "docs" / name).read_text("utf-8")


def rows(text):
    """Of every table, as cells."""
    lines = (line for line in text.splitlines() if line.startswith("| "))
    return [re.split(r"(?<!\\)\|", line)[1:-1] for line in lines]


def code(text):
    return re.findall(r"`([^`\n]+)`", re.sub(r"```.*?```", "", text, flags=re.S))


def section(text, heading):
    return text.split(f"\n## {heading}\n")[1].split("\n## ")[0]


def functions(pattern):
    trees = [ast.parse(path.read_text("utf-8")) for path in HERE.glob(pattern)]
    found = [node for tree in trees for node in tree.body if isinstance(node, ast.FunctionDef)]
    return [node for node in found if node.name.startswith("test_")]


def nodes(tests, kind):
    return [node for test in tests for node in ast.walk(test) if isinstance(node, kind)]


def constants(tests):
    return {node.value for node in nodes(tests, ast.Constant)}


def address(node):
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(str(part.value) if isinstance(part, ast.Constant) else "{}" for part in parts)


def requests(test):
    for call in nodes([test], ast.Call):
        if isinstance(call.func, ast.Attribute) and call.args:
            if call.func.attr == "stream":
                yield " ".join(map(address, call.args[:2]))
            else:
                yield f"{call.func.attr.upper()} {address(call.args[0])}"


def untested_in_api(text):
    tests, missing = functions("test_*api*.py"), set()
    for route in re.findall(r"`((?:GET|POST|PUT|PATCH|DELETE) /[^`?]*)", text):
        callers = [test for test in tests if re.sub(r"\{\w+\}", "{}", route) in requests(test)]
        row = " ".join(next((row for row in rows(text) if f"`{route}`" in row[0]), [""])[1:])
        fields = re.findall(rf'"({WORD})"(?=[:,}}])(?<!: ")', re.sub(r': "[^"]*"', ":", row))
        missing |= {f"{route}: {field}" for field in set(fields) - constants(callers)}
        missing |= set() if callers else {route}
    tables = " ".join(" ".join(row) for row in rows(text))
    fields = {name for name in code(tables) if re.fullmatch(r"[a-z_]+", name)} - {"null"}
    fields |= set(re.findall(rf'`"({WORD})"', text))
    statuses = " ".join(row[0] for row in rows(section(text, "Refusals")))
    return missing | {*fields, *map(int, re.findall(r"\d+", statuses))} - constants(tests)


def untested_in_commands(text):
    tests, missing = functions("test_*commands*.py"), set()
    for usages, about in (row for row in rows(text) if row[0].startswith(" `rollwise")):
        for usage in code(usages):
            words = re.findall(r"(?<![\w-])(?:--?)?[a-z][a-z-]*", usage.removeprefix("rollwise"))
            if not words:
                continue
            # A test of a command has its name as an argument, or starts with it.
            callers = [t for t in tests if words[0] in {*constants([t]), t.name.split("_")[1]}]
            keys = re.findall(rf'"({WORD})"', about)
            used = constants(callers) | ({words[0]} if callers else set())
            missing |= {f"{words[0]}: {word}" for word in {*words, *keys} - used}
    flags = {flag for each in code(text) for flag in re.findall(r"(?<![\w-])--[a-z-]+", each)}
    keys = {name for name in code(section(text, "Advice")) if re.fullmatch(r"[a-z_]+", name)}
    return missing | (flags | keys) - constants(tests)


def untested_in_library(text):
    tests, missing = functions("test_*library*.py"), set()
    attributes = {node.attr for node in nodes(tests, ast.Attribute)}
    keywords = {node.arg for node in nodes(tests, ast.keyword)}
    verbs = {str(constant).partition(" ")[0] for constant in constants(tests)}
    for row in rows(text):
        for name, arguments in re.findall(rf"^ `({WORD})\((.*)\)`", row[0]):
            calls = [c for c in nodes(tests, ast.Call) if getattr(c.func, "attr", "") == name]
            passed = {keyword.arg for call in calls for keyword in call.keywords}
            named = re.findall(rf"(?:^|, )({WORD})", arguments)
            missing |= {f"{name}: {argument}" for argument in set(named) - passed}
            missing |= set() if calls else {name}
        names = [
            found[1]
            for each in code(" ".join(row))
            if (found := re.fullmatch(rf"({WORD})(\[\w+\])?", each))
        ]
        unpacked = re.findall(WORD, "".join(re.findall(r"`\(.*?\)`", " ".join(row))))
        missing |= set(names) - attributes - keywords - verbs - {"None", *unpacked}
    return missing | set(rollwise.__all__) - attributes


def test_every_route_field_and_status_has_a_test():
    assert untested_in_api(page("api.md")) == set()


def test_every_command_flag_and_key_has_a_test():
    assert untested_in_commands(page("commands.md")) == set()


def test_every_library_name_argument_and_attribute_has_a_test():
    assert untested_in_library(page("library.md")) == set()


def test_what_the_docs_gain_without_a_test_is_noticed():
    api = page("api.md").replace("| 409 |", "| 409, 418 |").replace("`own_seats`", "`mood`")
    api = api.replace('{"target": 300}', '{"target": 300, "name": "Bo"}')
    assert untested_in_api(api + "| `PUT /api/games/{id}` | | |") >= {
        *(418, "mood", "POST /api/games/{id}/target: name", "PUT /api/games/{id}")
    }
    commands = page("commands.md") + '| `rollwise score [--fresh]`, `rollwise juggle` | `{"hat"}` |'
    assert untested_in_commands(commands) >= {"score: --fresh", "score: hat", "juggle: juggle"}
    library = page("library.md") + "| `solve(game, seed=1)` | |\n| `juggle(game)` | Has `hat`. |"
    assert untested_in_library(library) >= {"solve: seed", "juggle", "hat"}


def test_these_tests_import_no_private_module():
    trees = [ast.parse(path.read_text("utf-8")) for path in HERE.glob("*.py")]
    modules = {alias.name for node in nodes(trees, ast.Import) for alias in node.names}
    modules |= {f"{node.module}." for node in nodes(trees, ast.ImportFrom)}
    assert {name for name in modules if name.startswith("rollwise")} == {"rollwise"}
