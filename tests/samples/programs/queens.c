#include <stdio.h>
int n, ways, board[20][20];
int is_safe(int row, int col) {
    for (int r = 0; r < row; r++) {
        int d = row - r;
        if (board[r][col]) return 0;
        if (col - d >= 0 && board[r][col - d]) return 0;
        if (col + d < n && board[r][col + d]) return 0;
    }
    return 1;
}
void place(int row) {
    if (row == n) {
        ways++;
        return;
    }
    for (int col = 0; col < n; col++) {
        if (!is_safe(row, col)) continue;
        board[row][col] = 1;
        place(row + 1);
        board[row][col] = 0;
    }
}
int main(void) {
    scanf("%d", &n);
    place(0);
    printf("%d ways for queens\n", ways);
}
