// A piggy bank with a goal.

class PiggyBank {
  private readonly goal: number;
  private cents = 0;

  constructor(goal: number) {
    this.goal = goal;
  }

  add(amount: number): void {
    this.cents += amount;
  }

  spend(amount: number): boolean {
    if (amount > this.cents) {
      return false;
    }
    this.cents -= amount;
    return true;
  }

  stillNeeded(): number {
    return this.cents < this.goal ? this.goal - this.cents : 0;
  }

  total(): number {
    return this.cents;
  }
}
