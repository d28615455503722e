import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String line;
        while ((line = br.readLine()) != null && !line.isBlank()) {
            String[] f = line.trim().split(" ");
            int s = Integer.parseInt(f[0]);
            char p = f[1].charAt(0);
            int teams;
            if (p == 'K') {
                teams = s == 1 ? 1 : 4;
            } else if (p == 'N') {
                teams = s < 3 ? 1 : 2;
            } else if (p == 'B') {
                teams = 2;
            } else {
                teams = s;
            }
            System.out.println(teams);
        }
    }
}
