# Files in supplied/ replace a student's copies, except for those under `submit`.
words: main.c words.c words.h
	$(CC) -Wall -o words main.c words.c
