// A piggy bank with a goal.

class PiggyBank {
  constructor(goal) {
    this.goal = goal;
    this.cents = 0;
  }

  add(amount) {
    this.cents += amount;
  }

  spend(amount) {
    if (amount > this.cents) {
      return false;
    }
    this.cents -= amount;
    return true;
  }

  stillNeeded() {
    return this.cents < this.goal ? this.goal - this.cents : 0;
  }

  total() {
    return this.cents;
  }
}
