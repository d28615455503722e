"""The instructor's tools: check, new, generate, import and handout."""
