package kata.junit;

import org.junit.jupiter.api.extension.*;
import org.opentest4j.TestAbortedException;

/** Leaves out one run of a parameterised or repeated test, which no filter can name. */
public class SkipRun implements BeforeEachCallback {
  public void beforeEach(ExtensionContext context) {
    if (Runner.isSkipping) throw new TestAbortedException();
  }
}
