"""Running untrusted code under limits. Both the build and the run stage stand on this."""
