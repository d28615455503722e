print("Mean", input().split()[0])
