import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class ListIterative {
    static boolean fits(int[] x, int k) {
        int j = 1;
        while (j < k && x[j] != x[k] && Math.abs(x[j] - x[k]) != k - j) {
            j++;
        }
        return j == k;
    }

    public static void main(String[] args) throws IOException {
        int n = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine().trim());
        int[] x = new int[n + 1];
        int k = 1;
        while (k > 0) {
            do {
                x[k]++;
            } while (x[k] <= n && !fits(x, k));
            if (x[k] > n) {
                k--;
            } else if (k == n) {
                System.out.println(java.util.Arrays.toString(java.util.Arrays.copyOfRange(x, 1, n + 1)));
            } else {
                x[++k] = 0;
            }
        }
    }
}
