"""GoogleTest, Catch2 and Unity. Their harnesses and their build are in languages/cpp/suites/."""
