package kata.junit;

import org.junit.jupiter.api.extension.*;
import org.opentest4j.TestAbortedException;

/** Leaves out one dynamic test. It compiles from JUnit 5.8 on. */
public class SkipDynamic implements InvocationInterceptor {
  public void interceptDynamicTest(Invocation<Void> test, DynamicTestInvocationContext dynamic,
      ExtensionContext context) throws Throwable {
    if (Runner.isSkipping) throw new TestAbortedException();
    test.proceed();
  }
}
