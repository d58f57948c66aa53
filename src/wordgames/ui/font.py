"""Block letters, five dots wide and seven high."""

import unicodedata
from itertools import zip_longest

_SHEETS = {
    "ABCDEFGHIJKLMN": """
.###. ####. .###. ####. ##### ##### .###. #...# .###. ..### #...# #.... #...# #...#
#...# #...# #...# #...# #.... #.... #...# #...# ..#.. ....# #..#. #.... ##.## ##..#
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #.#.. #.... #.#.# ##..#
##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ##... #.... #.#.# #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. ....# #.#.. #.... #...# #..##
#...# #...# #...# #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...# #..##
#...# ####. .###. ####. ##### #.... .###. #...# .###. .###. #...# ##### #...# #...#
""",
    "OPQRSTUVWXYZ": """
.###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
#...# #...# #...# #...# #.... ..#.. #...# #...# #...# #...# #...# ....#
#...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#...# #.... #.#.# #.#.. ....# ..#.. #...# #...# #.#.# .#.#. ..#.. .#...
#...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## #...# ..#.. #....
.###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####
""",
    "0123456789": """
.###. ..#.. .###. ####. ...#. ##### .###. ##### .###. .###.
#...# .##.. #...# ....# ..##. #.... #.... ....# #...# #...#
#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...#
#...# ..#.. ..##. .###. #..#. ....# ####. ..#.. .###. .####
#...# ..#.. .#... ....# ##### ....# #...# .#... #...# ....#
#...# ..#.. #.... ....# ...#. #...# #...# .#... #...# ....#
.###. .###. ##### ####. ...#. .###. .###. .#... .###. .###.
""",
    " !-'.♥♡": """
..... ..#.. ..... ..#.. ..... ....... .......
..... ..#.. ..... ..#.. ..... .##.##. .##.##.
..... ..#.. ..... ..... ..... ####### #..#..#
..... ..#.. .###. ..... ..... ####### #.....#
..... ..#.. ..... ..... ..... .#####. .#...#.
..... ..... ..... ..... ..... ..###.. ..#.#..
..... ..#.. ..... ..... ..#.. ...#... ...#...
""",
}
_GLYPHS = {
    letter: rows
    for letters, sheet in _SHEETS.items()
    for letter, *rows in zip(letters, *map(str.split, sheet.strip().splitlines()), strict=True)
}
# An accented letter is five of the letter's rows, under or over two for its accent.
_SQUEEZED_ROWS = (0, 2, 3, 5, 6)
_ACCENTS = {
    "\u0301": ["...#.", "..#.."],
    "\u0300": [".#...", "..#.."],
    "\u0302": ["..#..", ".#.#."],
    "\u0303": [".##.#", "#..#."],
    "\u0308": [".#.#.", "....."],
}
_CEDILLA, _CEDILLA_ROWS = "\u0327", ["..#..", ".##.."]
HALF_BLOCKS = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): " "}
DOTS_PER_ROW = 2


def can_write(text: str) -> bool:
    """Return whether the font has every character of the text, in upper case."""
    return all(map(_glyph, text))


def block_text(text: str, scale: int = 1, ascii_only: bool = False) -> list[str]:
    """Return the rows of a text that the font can write, each dot `scale` columns wide."""
    dots = [".".join(row) for row in zip(*map(_glyph, text), strict=True)]
    dots = ["".join(dot * scale for dot in row) for row in dots]
    if ascii_only:
        return [row.replace(".", " ") for row in dots]
    tall = [row for row in dots for _ in range(scale)]
    pairs = zip_longest(tall[::DOTS_PER_ROW], tall[1::DOTS_PER_ROW], fillvalue="")
    return [
        "".join(HALF_BLOCKS[top == "#", bottom == "#"] for top, bottom in zip_longest(upper, lower))
        for upper, lower in pairs
    ]


def _glyph(character: str) -> list[str]:
    """Return the rows of dots of a character in upper case; none if the font lacks it."""
    letter, *marks = list(unicodedata.normalize("NFD", character.upper()))
    accent, rows = "".join(marks), _GLYPHS.get(letter, [])
    if not (accent and rows):
        return rows
    squeezed = [rows[number] for number in _SQUEEZED_ROWS]
    if accent == _CEDILLA:
        return squeezed + _CEDILLA_ROWS
    return _ACCENTS[accent] + squeezed if accent in _ACCENTS else []
