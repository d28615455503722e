// Show in every empty cell how many mines are next to it.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

// A place outside the field holds no mine.
bool is_mine(const Grid& field, int row, int column) {
    int height = field.size();
    int width = field[0].size();
    if (row < 0 || row >= height || column < 0 || column >= width) {
        return false;
    }
    return field[row][column] == '*';
}

int count_mines(const Grid& field, int row, int column) {
    // field[row][column] is one cell, '*' or '.'. Rows and columns count from 0.
    // The field has field.size() rows and field[0].size() columns.
    // This looks at the cell itself too, which does no harm because the cell is empty.
    int count = 0;
    for (int near_row = row - 1; near_row <= row + 1; near_row++) {
        for (int near_column = column - 1; near_column <= column + 1; near_column++) {
            if (is_mine(field, near_row, near_column)) {
                count++;
            }
        }
    }
    return count;
}

void print_map(const Grid& field) {
    int height = field.size();
    int width = field[0].size();
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            if (field[row][column] == '*') {
                std::cout << '*';
            } else {
                std::cout << count_mines(field, row, column);
            }
        }
        std::cout << '\n';
    }
}

Grid read_field() {
    int height = 0;
    int width = 0;
    std::cin >> height >> width;
    Grid field(height);
    for (std::string& row : field) {
        std::cin >> row;
    }
    return field;
}

int main() {
    int field_count = 0;
    std::cin >> field_count;
    for (int i = 0; i < field_count; i++) {
        Grid field = read_field();
        print_map(field);
    }
}
