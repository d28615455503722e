"""YAML with line numbers, and the vocabulary in which its formats are declared."""
