class Piece:
    def __init__(self, letter, row, col):
        self.letter = letter
        self.row = row
        self.col = col

    def can_take(self, other):
        rows = abs(self.row - other.row)
        cols = abs(self.col - other.col)
        if self.letter == "R":
            return rows == 0 or cols == 0
        elif self.letter == "B":
            return rows == cols
        elif self.letter == "Q":
            return rows == 0 or cols == 0 or rows == cols
        elif self.letter == "N":
            return rows + cols == 3
        else:
            return rows <= 1 and cols <= 1


boards = int(input())
for b in range(boards):
    height, width = map(int, input().split())
    pieces = []
    for row in range(height):
        for col, letter in enumerate(input()):
            if letter != ".":
                pieces.append(Piece(letter, row, col))
    answer = 0
    for victim in pieces:
        is_safe = True
        for enemy in pieces:
            if enemy is not victim and enemy.can_take(victim):
                is_safe = False
        if is_safe:
            answer += 1
    print(answer)
