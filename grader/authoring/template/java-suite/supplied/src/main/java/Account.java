public class Account {
    public Account(int money) {
        // Write your code here.
    }

    public void withdraw(int amount) {
        // Write your code here.
    }

    public int balance() {
        return -1;
    }
}
