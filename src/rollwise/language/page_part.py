"""The page's part of a catalogue, as page/lib/messages.js reads it."""

import json
from functools import cache
from gettext import c2py

from babel import Locale

from rollwise.language.catalogues import source_of

_COUNTS = (*range(200), 1_000_000)  # between them, they take every plural form of every language


@cache
def page_part(code: str) -> bytes:
    """By context and English. A plural's forms are under the names that `Intl.PluralRules` has."""
    catalogue = source_of(code)
    form_of, name_of = c2py(catalogue.plural_expr), Locale(code.partition("-")[0]).plural_form
    forms = {name_of(count): form_of(count) for count in reversed(_COUNTS)}
    part: dict[str, str | dict[str, str]] = {}
    for message in catalogue:
        is_pages = any(file.startswith("page/") for file, _ in message.locations)
        if not (is_pages and message.string and all(message.string)) or message.fuzzy:
            continue
        english = message.id if isinstance(message.id, str) else message.id[0]
        part[f"{message.context}|{english}" if message.context else english] = (
            message.string
            if isinstance(message.string, str)
            else {name: message.string[form] for name, form in forms.items()}
        )
    return json.dumps(part, ensure_ascii=False, separators=(",", ":")).encode()
