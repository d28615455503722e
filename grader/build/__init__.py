"""Stage 2: from a submission to a program that is ready to run."""
