"""lz-string in its base64 and URI alphabets, with a cap on what it unpacks to."""

import binascii

from fpuzzles_bridge.model import limits
from fpuzzles_bridge.model.errors import InputError

_ALPHABET = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
# A letter holds its bits highest first and a code is read lowest bit first, so mirror each
# letter. The URI alphabet differs only in having "-" for "/".
_MIRRORED = bytes(_ALPHABET[int(f"{n:06b}"[::-1], 2)] for n in range(64))
_MIRROR = bytes.maketrans(_ALPHABET + b"-", _MIRRORED + b"/")
_NOT_LETTERS = bytes(set(range(256)) - set(_ALPHABET + b"-"))

_CHUNK_BYTES = 24
_CHUNK_BITS = 8 * _CHUNK_BYTES
_LONGEST_STEP = 48  # bits: a code and the 16-bit character that may follow it
_END = 2  # codes 0 and 1 announce a new character of 8 or 16 bits


class BrokenStreamError(InputError):
    """The stream makes no sense by the letter at `position`, or has no end."""

    position = 0


def pack(text: str, *, uri: bool = False) -> str:
    """Compress text as JavaScript would, in the base64 alphabet or in the URI one.

    >>> unpack(pack("a 🐉"))
    'a 🐉'
    """
    import struct

    import lzstring

    data = text.encode("utf-16-le", "surrogatepass")
    units = "".join(map(chr, struct.unpack(f"<{len(data) // 2}H", data)))
    compress = lzstring.compress_to_encoded_uri_component if uri else lzstring.compress_to_base64
    return str(compress(units))


def letters_in(text: str) -> str:
    """The text less all that is in neither alphabet."""
    return text.encode("ascii", "ignore").translate(None, _NOT_LETTERS).decode()


def unpack(payload: str) -> str:
    """The text in a payload. Padding, and whatever follows the end mark, is passed over."""
    return unpack_counting(payload)[0]


def unpack_counting(payload: str) -> tuple[str, int]:
    """The text in a payload, and how many letters it took."""
    letters = payload.encode("ascii", "ignore").translate(_MIRROR, _NOT_LETTERS)
    limits.PAYLOAD.check(len(letters))
    # Backwards, the mirrored letters spell one number whose lowest bit is the stream's first.
    stream = binascii.a2b_base64(b"A" * (-len(letters) % 4) + letters[::-1])[::-1]
    pieces, bits = _expand(stream, 6 * len(letters))
    text = "".join(pieces)
    if not text.isascii():
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
    return text, -(-bits // 6)


def _expand(stream: bytes, length: int) -> tuple[list[str], int]:
    """The pieces of text in a stream of `length` bits, and the bits that they took.

    Every solve runs this loop once for each code, so it calls nothing of ours.
    """
    words = ["", "", ""]
    pieces: list[str] = []
    room = limits.UNPACKED.most
    bits = held = offset = 0
    width, mask, known = 2, 3, 3
    previous = ""
    while True:
        if held < _LONGEST_STEP:
            if 8 * offset - held > length:
                raise _broken(length, length)
            bits |= int.from_bytes(stream[offset : offset + _CHUNK_BYTES], "little") << held
            offset += _CHUNK_BYTES
            held += _CHUNK_BITS
        code = bits & mask
        bits >>= width
        held -= width
        if _END < code < known:
            word = words[code]
        elif code < _END:
            size = 16 if code else 8
            word = chr(bits & ((1 << size) - 1))
            bits >>= size
            held -= size
            words.append(word)
            known += 1
        elif code == known and previous:
            word = previous + previous[0]
        elif code == _END and 8 * offset - held <= length:
            return pieces, 8 * offset - held
        else:
            raise _broken(8 * offset - held, length)
        if previous:
            words.append(previous + word[0])
            known += 1
        if known > mask:
            width += 1
            mask += mask + 1
        pieces.append(word)
        previous = word
        room -= len(word)
        if room < 0:
            raise limits.UNPACKED.error()


def _broken(taken: int, length: int) -> BrokenStreamError:
    if taken >= length:
        error = BrokenStreamError("cut-short", "the link is cut short: copy it again, to its end")
    else:
        complaint = f"the link is damaged or cut short near character {taken // 6} of its payload"
        error = BrokenStreamError("damaged-link", complaint)
    error.position = min(taken, length) // 6
    return error
