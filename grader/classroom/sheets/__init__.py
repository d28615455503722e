"""Spreadsheets, and the names, numbers and times in their cells."""
