import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FinalTest {
    @Test
    void theWholeBalance() {
        Account account = new Account(100);
        account.withdraw(100);
        assertEquals(0, account.balance());
    }
}
