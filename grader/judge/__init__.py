"""Stage 3: from runs to verdicts, and from verdicts to a score."""
