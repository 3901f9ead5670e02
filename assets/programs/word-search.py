def spell(row, col, rest):
    if not rest:
        return True
    path.append((row, col))
    for r, c in neighbours(row, col):
        fits = grid[r][c] == rest[0]
        if fits and (r, c) not in path:
            if spell(r, c, rest[1:]):
                return True
    path.pop()
    return False


def neighbours(row, col):
    near = [(row - 1, col), (row, col + 1),
            (row + 1, col), (row, col - 1)]
    return [(r, c) for r, c in near
            if 0 <= r < 4 and 0 <= c < 4]


grid = ["BANT", "ANAA", "XTSA", "ANNA"]
path = []
print(spell(0, 0, "ANANAS"))
