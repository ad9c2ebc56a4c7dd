"""Users' bytes and strings as text that is safe to show."""

import re

# Control characters but tab and newline, direction overrides, and lone surrogates.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def decode(data: bytes) -> str:
    """The text of a file saved as UTF-8, UTF-16 or cp1252, with or without a byte order mark."""
    import logging

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # readers say what is wrong with a binary file
    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""


def printable(text: str) -> str:
    """The text without the characters that a terminal would act on."""
    return UNSAFE.sub("", text)
