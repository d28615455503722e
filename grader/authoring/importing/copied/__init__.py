"""Files that an import copies into a kata."""
