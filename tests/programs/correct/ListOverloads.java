import java.util.Arrays;

public class ListOverloads {
    static boolean fits(int[] columns, int row) {
        for (int above = 0; above < row; above++) {
            int across = columns[row] - columns[above];
            if (across == 0 || across == above - row || across == row - above) {
                return false;
            }
        }
        return true;
    }

    static void search(int size) {
        search(new int[size], 0);
    }

    static void search(int[] columns, int row) {
        if (row == columns.length) {
            System.out.println(Arrays.toString(columns));
            return;
        }
        for (int column = 0; column < columns.length; column++) {
            columns[row] = column;
            if (fits(columns, row)) {
                search(columns, row + 1);
            }
        }
    }

    public static void main(String[] args) {
        search(Integer.parseInt(args[0]));
    }
}
