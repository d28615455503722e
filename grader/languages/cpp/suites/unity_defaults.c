/* For a test file that has neither. Older versions of Unity have their own, which are weak too. */
__attribute__((weak)) void setUp(void) {}
__attribute__((weak)) void tearDown(void) {}
