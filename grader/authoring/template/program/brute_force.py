"""A second right program, by another method. `check` compares the two on small inputs."""

print(sorted(int(word) for word in input().split())[-1])
