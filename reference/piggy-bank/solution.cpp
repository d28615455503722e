// A piggy bank with a goal.

class PiggyBank {
    int goal;
    int cents = 0;

public:
    PiggyBank(int goal) {
        this->goal = goal;
    }

    void add(int amount) {
        cents += amount;
    }

    bool spend(int amount) {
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
};
