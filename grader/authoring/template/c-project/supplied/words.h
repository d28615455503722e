int count_words(const char *line);
