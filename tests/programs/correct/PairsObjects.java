import java.util.LinkedList;

public class PairsObjects {
    static final int SIZE = 8;

    static class Location {
        final int x;
        final int y;

        Location(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    static boolean isFree(LinkedList<Location> queens, Location square) {
        for (Location queen : queens) {
            if (queen.y == square.y || Math.abs(queen.x - square.x) == Math.abs(queen.y - square.y)) {
                return false;
            }
        }
        return true;
    }

    static int count(LinkedList<Location> queens, int x) {
        if (x == SIZE) {
            return 1;
        }
        int total = 0;
        for (int y = 0; y < SIZE; y++) {
            Location square = new Location(x, y);
            if (isFree(queens, square)) {
                queens.offer(square);
                total += count(queens, x + 1);
                queens.pollLast();
            }
        }
        return total;
    }

    public static void main(String[] args) {
        System.out.println(count(new LinkedList<>(), 0));
    }
}
