"""Other ways to write the same answer: the forms of letters, numbers and formulas."""

import re
import unicodedata

_RAISED = "[⁰¹²³⁴-⁾ⁱⁿ]+"
_FRACTION = r"(?<=\d)(?=[¼-¾⅐-⅞])"
_RESPELLED = str.maketrans(
    {"œ": "oe", "Œ": "Oe", "æ": "ae", "Æ": "Ae", "⁄": "/", "×": "*", "⋅": "*", "−": "-", "。": "."}
)
_DELIMITED = r"(?s)(?:\$\$?|`|\\[(\[])(.+?)(?:\$\$?|`|\\[)\]])"
_REWRITES = (
    (r"([\^_])[{(](-?\w+)[})]", r"\1\2"),  # x^{2}
    (r"(?<=[A-Za-z)])_(?=\d)", ""),  # H_2O
    (r"(?<=\d) ?[x·] ?(?=\d)", "*"),
    (r" ?([=+*/^<>]) ?", r"\1"),
    (r"(?<=\d) (?=[^\W\d_]|[%°])", ""),  # 5 km
)
_THOUSANDS = r"(?<![\d.,])[1-9]\d{0,2}(?:[, ]\d{3})+(?!,?\d)"
_DECIMAL_COMMA = r"(?<![\d.,])(\d+),(\d+)(?![.,]?\d)"
# Hebrew points, Arabic vowels and the stretching stroke, and the stress marks of Russian.
_POINTS = "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u065f\u0670\u0300\u0301]"
_DOTTED = str.maketrans("ёЁأإآ", "еЕااا")
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")


def plain_notation(text: str) -> str:
    """Return the text as a plain keyboard writes it: "１０³" gives "10^3", and "2,500 m" "2500m"."""
    text = re.sub(_RAISED, r"^\g<0>", re.sub(_FRACTION, " ", text))
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_RESPELLED).split())
    text = re.sub(r"(?![0-9])\d", lambda digit: str(int(digit[0])), text)
    text = re.sub(_DELIMITED, r"\1", text)
    text = re.sub(_THOUSANDS, lambda number: re.sub("[, ]", "", number[0]), text)
    text = re.sub(_DECIMAL_COMMA, r"\1.\2", text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


def unpointed(text: str) -> str:
    """Return the text without the marks that Hebrew, Arabic and Russian mostly leave out."""
    return re.sub(_POINTS, "", text).translate(_DOTTED)


def turkish_lower(text: str) -> str:
    """Return the text with its capital I, dotted or not, lowered as in Turkish."""
    return text.translate(_TURKISH_CAPITALS)
