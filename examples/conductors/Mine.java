import java.util.Scanner;

/** Conductors, by counting entries. It has a bug, and is too slow for a large crew. */
public class Mine {
    static long[] pace;

    /** The entries before that time, and those at it by the first `tied` conductors. */
    static long entries(long time, int tied) {
        long count = 0;
        for (int i = 0; i < pace.length && count < 1L << 60; i++)
            count += (time + pace[i] - (i < tied ? 0 : 1)) / pace[i];
        return count;
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        long compartments = in.nextInt();
        pace = new long[in.nextInt()];
        for (int i = 0; i < pace.length; i++) pace[i] = in.nextLong();
        long end = 0;
        for (long step = 1L << 61; step > 0; step /= 2)
            if (entries(end + step, 0) < compartments) end += step;
        for (int i = 0; i < pace.length; i++) {
            long time = end - end % pace[i];
            if (entries(time, i + 1) > compartments) time -= pace[i];
            System.out.println(entries(time, i + 1));
        }
    }
}
