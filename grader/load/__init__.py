"""Stage 1: katas, languages and submissions, from files to records."""
