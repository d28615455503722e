prompts: ignore # What a program prints just before it reads does not count.
