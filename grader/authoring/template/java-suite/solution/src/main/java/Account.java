public class Account {
    private int money;

    public Account(int money) {
        this.money = money;
    }

    public void withdraw(int amount) {
        if (amount > money) {
            throw new IllegalArgumentException("There is too little money.");
        }
        money -= amount;
    }

    public int balance() {
        return money;
    }
}
