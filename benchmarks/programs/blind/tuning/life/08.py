tests = int(input())
done = 0
while done < tests:
    hw = input().split(" ")
    h = int(hw[0])
    w = int(hw[1])
    a = []
    for i in range(0, h):
        a.append(input())
    for i in range(0, h):
        newrow = []
        for j in range(0, w):
            count = 0
            if i > 0 and j > 0 and a[i-1][j-1] == "#":
                count = count + 1
            if i > 0 and a[i-1][j] == "#":
                count = count + 1
            if i > 0 and j < w-1 and a[i-1][j+1] == "#":
                count = count + 1
            if j > 0 and a[i][j-1] == "#":
                count = count + 1
            if j < w-1 and a[i][j+1] == "#":
                count = count + 1
            if i < h-1 and j < w-1 and a[i+1][j-1] == "#":
                count = count + 1
            if i < h-1 and a[i+1][j] == "#":
                count = count + 1
            if i < h-1 and j < w-1 and a[i+1][j+1] == "#":
                count = count + 1
            if count == 3:
                newrow.append("#")
            elif count == 2:
                newrow.append(a[i][j])
            else:
                newrow.append(".")
        print(*newrow)
    done = done + 1
