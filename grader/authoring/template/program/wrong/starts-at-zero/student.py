"""A program as a student might write it. `check` makes sure that it gets its folder's hint."""

print(max([0, *map(int, input().split())]))
