"""Typed arithmetic: a number as people write it, or a sum as they would type it on a calculator."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable

from quizbank.answers.kind import Unreadable

MAX_LENGTH = 400

_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sqrt": math.sqrt, "exp": math.exp, "abs": abs,
    "ln": math.log, "log": math.log, "log2": math.log2, "log10": math.log10,
}  # fmt: skip
_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.Div: operator.truediv, ast.Pow: math.pow,
}  # fmt: skip
_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve"
_CONSTANTS = {"pi": math.pi, "e": math.e} | {w: float(n) for n, w in enumerate(_COUNTS.split())}
_SIGNS = str.maketrans("−–—‐×·⋅∗÷⁄∕[]{}", "----****///()()")
_SPELLINGS = {"**": "^", "√": " sqrt ", "π": " pi "}
_TOKEN = re.compile(
    r"(?P<mixed>(?<![/^])\d+ +\d+/\d+(?![.,^/\d]))"
    r"|(?P<digits>\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)|[.,]?\d[\d.,]*)(?:e(?P<exponent>[-+]?\d+))?"
    r"|(?P<word>log2|log10|[^\W\d]+)|(?P<sign>\S)"
)
_ASIDE = re.compile(r"(-?[\d.,/]+%?) +\(([^()]*(?:\([^()]*\)[^()]*)*)\)")  # as in 0.75 (3/4)
_EXAMPLE = "Type a number such as 1.33, or a calculation such as 4/3 or sqrt(2)."


class Typed(float):
    """A number that remembers how many decimal places it was typed to. A sum has none."""

    places: int | None = None
    percent = False


def evaluate(text: str) -> Typed:
    """The value of a typed number or sum. Raises `Unreadable`."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(f"That is too long for a number. Keep it under {MAX_LENGTH} characters.")
    text = re.sub(r"^([\d.]+) out of ([\d.]+)$", r"\1/\2", _last_side(tidy(text)))
    if aside := _ASIDE.fullmatch(text):
        return _either(evaluate(aside[1]), evaluate(aside[2]))
    try:
        value = Typed(_value(ast.parse(_as_python(text), mode="eval").body))
    except SyntaxError:
        raise Unreadable(f"That is unfinished, or a bracket is missing. {_EXAMPLE}") from None
    except ZeroDivisionError:
        raise Unreadable("That divides by zero.") from None
    except OverflowError:
        value = Typed(math.inf)
    except ValueError:
        raise Unreadable("That has no real value. Check its roots, powers and logs.") from None
    if not math.isfinite(value):
        raise Unreadable("That number is too large.")
    value.places, value.percent = _places(text), text.endswith("%")
    return value


def _either(one: Typed, other: Typed) -> Typed:
    """The more exact of a result and its working."""
    rough, exact = sorted((one, other), key=lambda n: math.inf if n.places is None else n.places)
    if abs(one - other) > 0.51 * 10.0 ** -max(0, 9 if rough.places is None else rough.places):
        raise Unreadable("That is two different numbers. Type one, or put * between to multiply.")
    return exact


def tidy(text: str) -> str:
    """One spelling for each sign, and nothing invisible."""
    text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^(\g<0>)", text)
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).lower()
    for typed, spelling in _SPELLINGS.items():
        text = text.replace(typed, spelling.rstrip())
    return text.strip()


def _last_side(text: str) -> str:
    """The result in "SSE = 8/3 ≈ 2.67" or "about 2.67."."""
    sides = re.split(r"[=≈≃~]|\b(?:is\b|equals|about|approx\w*\.?|roughly|around)", text)
    with_digits = [side for side in sides if re.search(r"\d", side)]
    return (with_digits or sides)[-1].strip().rstrip(".")


def _as_python(text: str) -> str:
    pieces: list[str] = []
    after_value = False
    bare_calls = 0  # as in √25, where the next value is the whole argument
    for token in _TOKEN.finditer(text):
        piece = _piece(token, after_value)
        is_value = piece == "(" or piece[0].isalnum() or (piece[-1] == ")" and piece != ")")
        is_call = piece in _FUNCTIONS
        if after_value and is_value:
            if token["digits"] or token["mixed"]:
                raise Unreadable(f"That is more than one number. {_EXAMPLE}")
            if pieces[-2:-1] == ["/"] and piece != "(":
                raise Unreadable("That has two readings. Put brackets around all that divides.")
            pieces.append("*")
        if pieces and pieces[-1] in _FUNCTIONS and piece != "(":
            pieces.append("(")
            bare_calls += 1
        pieces.append(piece)
        after_value = piece in (")", "*0.01") or (is_value and piece != "(" and not is_call)
        if after_value:
            pieces += ")" * bare_calls
            bare_calls = 0
    return " ".join(pieces)


def _piece(token: re.Match[str], after_value: bool) -> str:
    if token["mixed"]:
        whole, top, bottom = map(float, re.split("[ /]+", token["mixed"]))
        return repr(whole + top / bottom)
    if token["digits"]:
        number = float(f"{_plain_digits(token['digits'])}e{token['exponent'] or 0}")
        if math.isinf(number):
            raise OverflowError
        return repr(number)
    name = token[0]
    if name == "x" and after_value:
        return "*"
    if name in _CONSTANTS:
        return repr(_CONSTANTS[name])
    if name in _FUNCTIONS or name in ("+", "-", "*", "/", "(", ")"):
        return name
    if name == "^":
        return "**"
    if name == "%" and after_value:
        return "*0.01"
    raise Unreadable(f"'{name}' is not part of a number. {_EXAMPLE}")


def _plain_digits(digits: str) -> str:
    """Digits with a decimal point, whichever marks they were typed with."""
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", digits):
        raise Unreadable(
            f"{digits} has two readings. Type {digits.replace(',', '.')} "
            f"or {digits.replace(',', '')}."
        )
    digits = digits.replace(" ", "")
    if re.fullmatch(r"\d*[.,]?\d*", digits):
        return digits.replace(",", ".")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d*)?", digits):
        return digits.replace(",", "")
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d*)?", digits):
        return digits.replace(".", "").replace(",", ".")
    raise Unreadable(f"{digits} has too many points or commas for one number.")


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(float(number)):
            return number
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.UnaryOp(ast.UAdd(), operand):
            return _value(operand)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.Call(ast.Name(name), [argument], []):
            return _FUNCTIONS[name](_value(argument))
    raise SyntaxError


def _places(text: str) -> int | None:
    token = _TOKEN.fullmatch(text.strip("+-()% "))
    if token is None or not token["digits"]:
        return None
    written = len(_plain_digits(token["digits"]).partition(".")[2])
    return written - int(token["exponent"] or 0) + 2 * ("%" in text)
