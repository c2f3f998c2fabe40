"""Take from a sentence what only dresses it: tags, dashes, faces, arrows and who said it."""

import re
import unicodedata

_TAG = r"(?i)</?(?:b|i|u|p|em|strong|li|ul|ol|h\d|span|div|details|summary)(?: [^<>]{0,80})?>"
_PICTURED_DOT = r"(?i)((?:white|black)(?: \w+){1,2}) \([○◯●•]\)"
_NOTED_BY = (
    r"\((?i:(?:as )?(?:\w+ly |first )?(?:pointed out|noted|noticed|mentioned|spotted|suggested) by)"
    r" [\w-]+(?: [A-Z][\w-]*)?(?i: in (?:an?|the|his|her|their) (?:hidden )?comments?| below)?\)"
)
_LINK = r"\[([^\[\]]{1,100})\]\(https?://[^\s()]{1,300}\)"
_HYPHENS = str.maketrans("\u2010\u2011\u2012", "---", "\u00ad")
_ENTITIES = {
    "&amp;": "&",
    "&nbsp;": " ",
    "&lt;": "<",
    "&gt;": ">",
    "&quot;": '"',
    "&#39;": "'",
}
_BRACKETS = (("(s)", "s"), ("[", "("), ("]", ")"), ("{", "("), ("}", ")"))
_FACES = (
    ":)", ":-)", ";)", ";-)", ":D", ":-D", ":P", ":-P", ":p", "^^", "^_^", ":(", ":-(",
    "8-)", "B-)", ":o)", "=)", "xD", "XD",
)  # fmt: skip
_POINTERS = frozenset(["->", "-->", "=>", "==>", "|", "::"])
_FIRST_STYLED = "\u2100"
_ORNAMENTS = "=~ "


def plain(sentence: str) -> str:
    """The sentence undressed, and with ordinary letters for styled ones. A power stays raised.

    >>> plain("𝗙𝗼𝗴: see [the 2² map](https://example.org)")
    'Fog: see the 2² map'
    """
    text = undressed(sentence)
    if text.isascii():
        return text
    return "".join(unicodedata.normalize("NFKC", c) if c >= _FIRST_STYLED else c for c in text)


def undressed(sentence: str) -> str:
    """The sentence with round brackets, a dash for each arrow or bar, and no tags or last face.

    >>> undressed("<b>Killer</b> => have fun :)")
    'Killer - have fun'
    """
    if "<" in sentence:
        sentence = re.sub(_TAG, " ", sentence)
    if "](" in sentence:
        sentence = re.sub(_LINK, r"\1", sentence)
    if not sentence.isascii():
        sentence = sentence.translate(_HYPHENS)
    if "&" in sentence:
        for entity, sign in _ENTITIES.items():
            sentence = sentence.replace(entity, sign)
    if "(" in sentence and not sentence.isascii():
        sentence = re.sub(_PICTURED_DOT, r"\1", sentence)
    if " by " in sentence and "(" in sentence:
        sentence = re.sub(_NOTED_BY, "", sentence)
    for sign, plain in _BRACKETS:
        sentence = sentence.replace(sign, plain)
    chunks = (sentence if "~~" in sentence else sentence.strip(_ORNAMENTS)).split()
    if chunks and chunks[-1].rstrip(".!") in _FACES:
        chunks.pop()
    if sentence.startswith("~") and "~~" not in sentence:  # two strike the words out
        return " ".join(chunks).replace("~ ", " - ", 1)
    return " ".join(["-" if chunk in _POINTERS else chunk for chunk in chunks])
