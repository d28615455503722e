// A piggy bank with a goal.

import java.util.*;

class PiggyBank {
    private final int goal;
    private int cents = 0;

    PiggyBank(int goal) {
        this.goal = goal;
    }

    void add(int amount) {
        cents += amount;
    }

    boolean spend(int amount) {
        if (amount > cents) {
            return false;
        }
        cents -= amount;
        return true;
    }

    int stillNeeded() {
        return cents < goal ? goal - cents : 0;
    }

    int total() {
        return cents;
    }
}
