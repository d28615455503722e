words = input().split()
print("Mean", sum(map(int, words)) / len(words))
