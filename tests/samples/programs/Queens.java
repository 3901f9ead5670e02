import java.util.*;

public class Queens {
    static List<List<String>> found = new ArrayList<>();

    static boolean isSafe(char[][] board, int row, int col) {
        for (int r = 0; r < row; r++) {
            int d = row - r;
            if (board[r][col] == 'Q') return false;
            if (col - d >= 0 && board[r][col - d] == 'Q') return false;
            if (col + d < board.length && board[r][col + d] == 'Q') return false;
        }
        return true;
    }

    static void place(char[][] board, int row) {
        if (row == board.length) {
            List<String> rows = new ArrayList<>();
            for (char[] line : board) rows.add(new String(line));
            found.add(rows);
            return;
        }
        for (int col = 0; col < board.length; col++) {
            if (!isSafe(board, row, col)) continue;
            board[row][col] = 'Q';
            place(board, row + 1);
            board[row][col] = '.';
        }
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        char[][] board = new char[n][n];
        for (char[] row : board) Arrays.fill(row, '.');
        place(board, 0);
        System.out.println(found.size() + " ways for queens");
    }
}
