"""Records as YAML that reads as if a person wrote it."""

import re
from collections.abc import Iterator
from textwrap import wrap
from typing import Any

import msgspec
from yaml import ScalarNode
from yaml.resolver import Resolver

from quizbank.schema import Entry

WIDTH = 88
FIRST_KEYS = ("id", "type", "topic", "level", "prompt")
LAST_KEYS = ("hints", "explanation")
_MAY_BE_PLAIN = re.compile(r"(?!.*(: | #|\t|:$))([\w(]|-\d).*(?<!\s)")
_DECIMAL = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")
_RESOLVER = Resolver()


def entry_yaml(entry: Entry) -> str:
    """The entry as an item under `questions`."""
    fields = msgspec.to_builtins(entry)
    middle = (key for key in fields if key not in (*FIRST_KEYS, *LAST_KEYS))
    ordered = {key: fields[key] for key in (*FIRST_KEYS, *middle, *LAST_KEYS) if key in fields}
    return "\n".join(_lines("  -", ordered, "    ")) + "\n"


def _lines(lead: str, value: Any, margin: str) -> Iterator[str]:
    """The value after `lead`, which is a key or a dash, with further lines at `margin`."""
    if isinstance(value, str):
        yield from _text_lines(lead, value, margin)
    elif not isinstance(value, dict | list) or not value:
        yield f"{lead} {msgspec.json.encode(value).decode()}"
    else:
        first, *rest = _collection_lines(value, margin)
        yield from [f"{lead} {first.lstrip()}"] if lead.endswith("-") else [lead, first]
        yield from rest


def _collection_lines(value: dict[str, Any] | list[Any], margin: str) -> Iterator[str]:
    inner = margin + "  "
    if isinstance(value, list):
        for item in value:
            yield from _lines(f"{margin}-", item, inner)
        return
    for key, item in value.items():
        if "\n" in key or len(key) > WIDTH:
            yield from _text_lines(f"{margin}?", key, inner)
            yield from _lines(f"{margin}:", item, inner)
        else:
            yield from _lines(f"{margin}{scalar(key)}:", item, inner)


def _text_lines(lead: str, text: str, margin: str) -> Iterator[str]:
    if "\n" in text:
        yield f"{lead} |{'2' if text[0].isspace() else ''}-"
        yield from (margin + line if line else "" for line in text.split("\n"))
    elif len(lead) + len(text) > WIDTH + 10 and text == " ".join(text.split()):
        yield f"{lead} >-"
        lines = wrap(text, WIDTH - len(margin), break_long_words=False, break_on_hyphens=False)
        yield from (margin + line for line in lines)
    else:
        yield f"{lead} {scalar(text)}"


def scalar(text: str) -> str:
    """One line of text, in quotes where YAML would take it for something else."""
    if _DECIMAL.fullmatch(text):
        return text
    tag = _RESOLVER.resolve(ScalarNode, text, (True, False))
    if _MAY_BE_PLAIN.fullmatch(text) and tag == Resolver.DEFAULT_SCALAR_TAG:
        return text
    return "'" + text.replace("'", "''") + "'"
