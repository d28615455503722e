// A piggy bank with a goal.

class PiggyBank
{
    private readonly int goal;
    private int cents = 0;

    public PiggyBank(int goal)
    {
        this.goal = goal;
    }

    public void Add(int amount)
    {
        cents += amount;
    }

    public bool Spend(int amount)
    {
        if (amount > cents)
        {
            return false;
        }
        cents -= amount;
        return true;
    }

    public int StillNeeded()
    {
        return cents < goal ? goal - cents : 0;
    }

    public int Total()
    {
        return cents;
    }
}
