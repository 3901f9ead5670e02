def escape(row, col):
    if maze[row][col] == "E":
        return True
    maze[row][col] = "."  # a crumb
    path.append((row, col))
    for down, right in STEPS:
        r, c = row + down, col + right
        if maze[r][c] in " E" and escape(r, c):
            return True
    path.pop()  # the crumb stays
    return False


STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
maze = [list(row) for row in [
    "#########",
    "#   #   #",
    "# # # # #",
    "# #   # #",
    "# ##### #",
    "#   # ###",
    "### #   #",
    "#     #E#",
    "#########"]]
path = []
escape(1, 1)
print("Out in", len(path), "steps")
