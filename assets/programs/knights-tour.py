def tour(row, col, move):
    board[row][col] = move
    if move == ROWS * COLS:
        return True
    for down, right in JUMPS:
        r, c = row + down, col + right
        if is_free(r, c):
            if tour(r, c, move + 1):
                return True
    board[row][col] = 0
    return False


def is_free(r, c):
    inside = 0 <= r < ROWS and 0 <= c < COLS
    return inside and board[r][c] == 0


ROWS, COLS = 5, 5
JUMPS = [(-2, 1), (-1, 2), (1, 2), (2, 1),
         (2, -1), (1, -2), (-1, -2), (-2, -1)]
board = [[0] * COLS for _ in range(ROWS)]
print(tour(0, 0, 1))
