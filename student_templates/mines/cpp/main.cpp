// Show in every empty cell how many mines are next to it.

#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::string>;

int count_mines(const Grid& field, int row, int column) {
    // field[row][column] is one cell, '*' or '.'. Rows and columns count from 0.
    // The field has field.size() rows and field[0].size() columns.
    // TODO: return how many of this cell's neighbours hold a mine.
    return 0;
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
