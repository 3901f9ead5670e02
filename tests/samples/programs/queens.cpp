#include <bits/stdc++.h>
using namespace std;
vector<vector<string>> found;
bool isSafe(const vector<string>& board, int row, int col) {
    for (int r = 0; r < row; r++) {
        int d = row - r;
        if (board[r][col] == 'Q') return false;
        if (col - d >= 0 && board[r][col - d] == 'Q') return false;
        if (col + d < (int)board.size() && board[r][col + d] == 'Q') return false;
    }
    return true;
}
void place(vector<string>& board, int row) {
    if (row == (int)board.size()) {
        found.push_back(board);
        return;
    }
    for (int col = 0; col < (int)board.size(); col++) {
        if (!isSafe(board, row, col)) continue;
        board[row][col] = 'Q';
        place(board, row + 1);
        board[row][col] = '.';
    }
}
int main() {
    int n;
    cin >> n;
    vector<string> board(n, string(n, '.'));
    place(board, 0);
    cout << found.size() << " ways for queens" << endl;
}
