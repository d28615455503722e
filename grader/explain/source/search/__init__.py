"""The search for a small change that makes a failing program right. It is never shown."""
