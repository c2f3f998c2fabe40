"""A saved page's HTML as the text that a browser would copy, with its links spelt out."""

import html
import re

from fpuzzles_bridge.formats.sources import links

ADDRESS = re.compile(
    r"(?i)https?:/|www\.|\b[a-z0-9-]{1,30}\.(?:app|com|io|de|ly|gd|gl|cc|net|org)/"
)
OPENS, CLOSES, AFTERWORD = "\x02", "\x03", "\x04"
"""Each is a line by itself, where the HTML marks its place: before and after the setter's text,
and before the form, the solvers and the comments.
"""

_IS_HTML = re.compile(r"<(?:html|body|div|p|br|a|h[1-6])[\s/>]", re.IGNORECASE)
_BOUND = re.compile(r"<!--\s*HTML-Code des R\w{1,3}tsels: (Anfang|Ende)\s*-->")
_UNSEEN = re.compile(r"(?is)<!--.*?(?:-->|\Z)|<(script|style|title|select)\b.*?(?:</\1>|\Z)")
_ANCHOR = re.compile(r"(?i)<a\s([^<>]*+)>((?:[^<]++|<(?!/?a\b))*+)(?:</a>)?")
_HREF = re.compile(r"""(?i)\bhref\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""")
_BLOCK = re.compile(r"(?i)</?(?:p|div|br|li|ul|ol|h[1-6]|tr|table|hr|form|section)\b[^<>]*+>")
_OF_CLASS = r"""<\w++[^<>]{0,200}?\b(?:class|id)=["']?[\w-]{0,20}"""
_COMMENTS = re.compile(rf"(?i){_OF_CLASS}(?:kommentar|comment)")
_AFTERWORD = re.compile(rf"(?i)<form\b|{_OF_CLASS}(?:kommentar|comment|rightcolumn)")
_TAG = re.compile(r"<[A-Za-z/!][^<>]*+>")
_FIRST_TAG, _LAST_TAG = re.compile(r"(?i)<(?:!doctype|html)\b"), re.compile(r"(?i)</html>")


def plain_text(page: str) -> str:
    """The text of a page, with each link's address after its label."""
    page = re.sub(f"[{OPENS}{CLOSES}{AFTERWORD}]", "", page)
    if not _IS_HTML.search(page):
        return page
    before, page, after = _parted(page)
    page = _BOUND.sub(lambda bound: f"<p>{OPENS if bound[1] == 'Anfang' else CLOSES}<p>", page)
    page = _UNSEEN.sub("", page)
    start = max(page.rfind(CLOSES), page.find("rp_html"), 0)
    if afterword := (_AFTERWORD if start else _COMMENTS).search(page, start):
        page = f"{page[: afterword.start()]}<p>{AFTERWORD}<p>{page[afterword.start() :]}"
    if _BLOCK.search(page) and not re.search(r"(?i)<pre\b", page):
        page = " ".join(page.split())
    page = _BLOCK.sub("\n", _ANCHOR.sub(_spell_out, page))
    text = html.unescape(re.sub(r"&#\d{9,}", "", _TAG.sub("", page)))
    return links.tidy(f"{before}\n{text}\n{after}")


def _parted(page: str) -> tuple[str, str, str]:
    """The document, between the plain text that a user put before and after it."""
    first = _FIRST_TAG.search(page)
    start = first.start() if first else 0
    last = _LAST_TAG.search(page, start)
    end = last.end() if last else len(page)
    return page[:start], page[start:end], page[end:]


def _spell_out(anchor: re.Match[str]) -> str:
    href = _HREF.search(anchor[1])
    address = (href[1] or href[2] or href[3] or "") if href else ""
    if not ADDRESS.search(address) or "logic-masters" in address:
        return anchor[2]
    label = "" if ADDRESS.search(anchor[2]) else anchor[2]
    return f"{label} ({address.strip().replace(' ', '%20')})"
