"""Maps of Tanks for tests."""


def drawn(*blocks, ground="."):
    """Each block is a character and its left, top, right and bottom cells."""
    field = [[ground] * 50 for _ in range(50)]
    for kind, left, top, right, bottom in blocks:
        for y in range(top, bottom + 1):
            field[y][left : right + 1] = kind * (right + 1 - left)
    return tuple(map("".join, field))


def as_text(rows):
    return "".join(f"{row}\n" for row in rows)


LOPSIDED = drawn(("#", 0, 3, 6, 4), ("@", 20, 10, 21, 30), ("#", 47, 45, 49, 46))
"""No shift, flip or turn leaves it the same."""
OTHER = drawn(("#", 10, 10, 12, 12))
SPLIT = drawn(("@", 10, 0, 10, 49))
