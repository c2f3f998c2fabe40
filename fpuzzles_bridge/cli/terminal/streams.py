"""Text that is safe for a terminal, and data that is the same in every locale."""

import re
import sys

_UNSAFE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def plain(text: str) -> str:
    r"""Text with no power over the terminal: no escapes, and no change of writing direction.

    >>> plain("\x1b[2Jtitle")
    '�[2Jtitle'
    """
    return text if text.isprintable() else re.sub(_UNSAFE, "\ufffd", text.replace("\r\n", "\n"))


def print_data(text: str) -> None:
    """A line or more for a program to read, on stdout, in UTF-8 whatever stdout's encoding.

    It is as safe as `plain` text, but JSON and XML lose nothing, as they have escapes.
    """
    text = text.removesuffix("\n")
    if text.startswith("{") and not text.isprintable():
        text = re.sub(_UNSAFE, lambda found: f"\\u{ord(found[0]):04x}", text)
    elif text.startswith("<svg "):
        text = re.sub(_UNSAFE, lambda found: f"&#{ord(found[0])};", text)
    line = plain(text) + "\n"
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.flush()
        sys.stdout.buffer.write(line.encode())
    else:
        sys.stdout.write(line)
    sys.stdout.flush()
