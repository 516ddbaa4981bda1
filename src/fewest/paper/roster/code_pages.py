"""Guesses the code page of text that is not Unicode."""

import re
from contextlib import suppress

SAMPLE_BYTES = 20_000
LATIN = {
    "cp1252": "Windows-1252",
    "cp1254": "Windows-1254",
    "cp1250": "Windows-1250",
    "mac_roman": "Mac Roman",
    "cp850": "DOS Latin",
}
"""The likeliest first."""

OTHERS = {
    "cp1251": "Windows-1251",
    "cp1253": "Windows-1253",
    "cp1255": "Windows-1255",
    "cp1256": "Windows-1256",
    "cp932": "Shift JIS",
    "euc_kr": "EUC-KR",
    "gb2312": "GB 2312",
    "cp950": "Big5",
}
TITLES = LATIN | OTHERS

_SIGN = r"(?:[^\w\s\x00-\x7f’´–—“”°]|[¹²³¼-¾ƒµˆ])"
_MISREAD_LETTERS = r"ø[aeiouáéí]|[a-z]ì[a-z]|iæ\b|ý[k-z]|[a-z][þº][a-z]|[aeiouö]ð[al]"
"""How Czech, Croatian, Turkish and Romanian names look in Windows-1252."""

_UNLIKE_A_NAME = re.compile(rf"[^\W\d]{_SIGN}|{_SIGN}[^\W\d]|{_MISREAD_LETTERS}")


def code_page(data: bytes) -> str:
    """The detector needs more text than a few accents, so it is asked only about other scripts."""
    sample = data[:SAMPLE_BYTES]
    in_long_runs = sum(map(len, re.findall(rb"(?:[\x80-\xff][@-~]?){4,}", sample)))
    if 3 * in_long_runs > len(re.findall(rb"[A-Za-z\x80-\xff]", sample)) and in_long_runs > 10:
        from charset_normalizer import from_bytes

        if best := from_bytes(sample, cp_isolation=list(OTHERS)).best():
            return best.encoding
    return min(LATIN, key=lambda page: _oddities(sample, page))


def _oddities(sample: bytes, page: str) -> int:
    with suppress(UnicodeDecodeError):
        text = sample.decode(page)
        inner = re.findall(r"(?<=[a-z])(?<!Mc)[^\x00-\x7f]", text)
        return len(_UNLIKE_A_NAME.findall(text)) + sum(map(str.isupper, inner))
    return len(sample)
