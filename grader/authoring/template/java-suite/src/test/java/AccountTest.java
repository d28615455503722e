import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class AccountTest {
    @Test
    void aWithdrawal() {
        Account account = new Account(100);
        account.withdraw(30);
        assertEquals(70, account.balance());
    }

    @Test
    void tooMuch() {
        assertThrows(IllegalArgumentException.class, () -> new Account(100).withdraw(101));
    }
}
