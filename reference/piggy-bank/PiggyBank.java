/** A piggy bank with a goal. */
class PiggyBank {
    private final int goal;
    private int cents = 0;

    PiggyBank(int goal) {
        this.goal = goal;
    }

    void add(int amount) {
        cents += amount;
    }

    int total() {
        return cents;
    }

    boolean spend(int amount) {
        if (amount > cents) {
            return false;
        }
        cents -= amount;
        return true;
    }

    int stillNeeded() {
        return Math.max(goal - cents, 0);
    }
}
