"""The languages: their commands, harnesses and grammars."""
