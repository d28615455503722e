"""From work to marks, and what is stored of them between runs."""
