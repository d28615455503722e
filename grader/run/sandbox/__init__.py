"""Running untrusted code, compilers included, under limits."""
