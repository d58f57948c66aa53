"""Block letters, five dots wide and seven high."""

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
HALF_BLOCKS = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): " "}
DOTS_PER_ROW = 2


def can_write(text: str) -> bool:
    """Return whether the font has every character of the text, in upper case."""
    return all(character.upper() in _GLYPHS for character in text)


def block_text(text: str, scale: int = 1, ascii_only: bool = False) -> list[str]:
    """Return the rows of a text that the font can write, each dot `scale` columns wide."""
    dots = [".".join(row) for row in zip(*(_GLYPHS[each.upper()] for each in text), strict=True)]
    dots = ["".join(dot * scale for dot in row) for row in dots]
    if ascii_only:
        return [row.replace(".", " ") for row in dots]
    tall = [row for row in dots for _ in range(scale)]
    pairs = zip_longest(tall[::DOTS_PER_ROW], tall[1::DOTS_PER_ROW], fillvalue="")
    return [
        "".join(HALF_BLOCKS[top == "#", bottom == "#"] for top, bottom in zip_longest(upper, lower))
        for upper, lower in pairs
    ]
