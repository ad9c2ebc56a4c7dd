"""YAML text as a tree of nodes, whose scalars stay as they were typed.

A parser stops at its first error. To report the rest of the file too, each broken place is
mended or blanked out, keeping the line numbers, and the text is parsed again.
"""

import re
from collections.abc import Callable

from yaml import CBaseLoader, MarkedYAMLError, Node

from quizbank.loading.limits import MAX_BYTES, MAX_DEPTH, MAX_VALUES
from quizbank.loading.report import Refused, Report
from quizbank.text import UNSAFE

NO_TAG = ""
MAX_PARSES = 100
TAB = "A tab stands here, and YAML indents with spaces only. Replace it with spaces."
QUOTE_IT = "Put the whole text in 'single quotes', or write | and the text on the lines below."

# YAML takes the first two for line breaks, which editors do not, and refuses the others.
_NOT_FOR_YAML = "\u2028\u2029\ufffe\uffff"
CONTROL = re.compile(f"{UNSAFE.pattern[:-1]}{_NOT_FOR_YAML}]")
_LIST_KEY = re.compile(r"""["']?(questions|primers|interviews)["']?:\s*(#.*)?$""")
_ID = re.compile(r"""\bid:\s*["']?([^\s,"'}]+)""")


class _Composer(CBaseLoader):
    """Counts through the resolver's hooks, as deep nesting would overflow the C stack."""

    depth = values = 0

    def descend_resolver(self, parent: Node | None, index: object) -> None:
        self.depth += 1
        self.values += 1
        if parent is not None and (self.depth > MAX_DEPTH or self.values > MAX_VALUES):
            raise Refused(
                parent.start_mark.line + 1,
                f"This is nested more than {MAX_DEPTH} levels deep. Check the brackets."
                if self.depth > MAX_DEPTH
                else f"A file may hold {MAX_VALUES:,} values. Split it into several files.",
            )

    def ascend_resolver(self) -> None:
        self.depth -= 1

    def resolve(self, kind: object, value: object, implicit: object) -> str:
        return NO_TAG


def compose(text: str, file: str, report: Report) -> tuple[Node | None, list[str]]:
    """The file's root, or None if it holds nothing, and the lines that it was read from."""

    def complain(index: int, message: str) -> None:
        report.add(file, index + 1, message)

    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if "\x00" in text:
        raise Refused(1, "This is not a text file. Save the pack as plain text, in UTF-8.")
    lines = text.split("\n")
    if CONTROL.search(text):
        _drop_control_characters(lines, complain)
    for _ in range(min(MAX_PARSES, max(3, 2 * MAX_BYTES // (len(text) + 1)))):
        try:
            return _Composer("\n".join(lines)).get_single_node(), lines
        except MarkedYAMLError as error:
            index = _mend(error, lines, complain, report)
    raise Refused(index + 1, "The check stops here. Put the errors above right and check again.")


def _drop_control_characters(lines: list[str], complain: Callable[[int, str], None]) -> None:
    for index, line in enumerate(lines):
        if found := CONTROL.search(line):
            complain(
                index,
                f"An invisible control character (U+{ord(found[0]):04X}) stands in column "
                f"{found.start() + 1}. Delete it, or type the line again.",
            )
            lines[index] = CONTROL.sub("", line)


def _mend(
    error: MarkedYAMLError, lines: list[str], complain: Callable[[int, str], None], report: Report
) -> int:
    """Report a syntax error, and change `lines` so that it is gone. Returns its line's index."""
    problem, mark = error.problem or "", error.problem_mark
    assert mark is not None
    index = min(mark.line, len(lines) - 1)
    line, column = lines[index], mark.column
    before, here = line[:column], line[column : column + 1]

    if here == "\t":
        complain(index, TAB)
        if before.strip(" -"):
            lines[index] = line.replace("\t", " ")
            return index
    elif problem.startswith("mapping values") and here == ":" and ": " in before:
        complain(index, f"A colon in text needs quotes. {QUOTE_IT}")
        lines[index] = before + line[column:].replace(":", ";")
        return index
    else:
        if error.context_mark is not None and _began_earlier(error):
            index = min(error.context_mark.line, index)
        complain(index, _explain(error, before, here))
    _blank_item(lines, index, report)
    return index


def _began_earlier(error: MarkedYAMLError) -> bool:
    """Whether the cause is where the value began, as with a bracket that is never closed."""
    return any(word in (error.context or "") for word in ("flow", "quoted scalar", "simple key"))


def _explain(error: MarkedYAMLError, before: str, here: str) -> str:
    problem, context = error.problem or "", error.context or ""
    if "escape" in problem or "hexdecimal" in problem:
        return f"In double quotes, a backslash starts an escape. {QUOTE_IT}"
    if "quoted scalar" in context:
        return "This quote is never closed. Close it."
    if "flow" in context:
        return (
            "A [ or { on this line is not closed, or text in it holds one of , : ? [ ] { }. "
            "Close the bracket, or put that text in 'single quotes'."
        )
    if "simple key" in context:
        return "This line is no 'key: value'. Add the colon and a space, or indent the line more."
    if "single document" in context:
        return "A file holds one YAML document. Remove this --- line."
    if "alias" in problem or any(word in context for word in ("alias", "anchor", "tag")):
        return f"YAML gives a meaning to *, & or ! at the start of a text. {QUOTE_IT}"
    if "cannot start any token" in problem:
        return f"Text cannot start with {here} in YAML. {QUOTE_IT}"
    if problem.startswith("mapping values"):
        return (
            "This line is indented as if it were part of the text above, but holds a colon. "
            "Line it up with the other keys, or put that text in 'single quotes'."
        )
    if before.strip(" -"):
        return (
            "YAML gives a meaning to a quote, bracket, dash, > or | at the start of a text, and "
            f"this one goes on after it. {QUOTE_IT} Within single quotes, write ' twice."
        )
    return (
        f"This line does not fit the lines above ({problem}). Line it up with its neighbours, "
        "and check that the quotes above are closed."
    )


def _blank_item(lines: list[str], index: int, report: Report) -> None:
    """Take out the question, primer or plan that holds this line."""
    stop = Refused(index + 1, "")
    heading = next((i for i in range(index - 1, -1, -1) if _LIST_KEY.match(lines[i])), None)
    if heading is None:
        raise stop
    start, end, dash = None, len(lines), None
    for number in range(heading + 1, len(lines)):
        line = lines[number]
        if dash is None and line.lstrip().startswith("-"):
            dash = line[: line.index("-") + 1]
        is_item = dash is not None and line.startswith(dash)
        if number > index and (is_item or line[:1].isalpha()):
            end = number
            break
        if is_item:
            start = number
        elif line[:1].isalpha() and number < index:
            raise stop
    if start is None or not any(lines[start:end]):
        raise stop
    report.complete = False
    report.lost_ids.update(ids_in("\n".join(lines[start:end])))
    lines[start:end] = [""] * (end - start)


def ids_in(text: str) -> list[str]:
    """The ids in text that cannot be parsed, so that naming one is not reported as well."""
    return _ID.findall(text)
