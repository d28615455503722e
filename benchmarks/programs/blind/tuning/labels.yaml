attacks/01.py: {traps: [no-blocking], lines: [22], mistake: "clear_between ends its walk as soon as either coordinate matches (and instead of or), so nothing blocks along a row or column."}
attacks/02.py: {traps: [], lines: [28], mistake: "Knight and king moves are checked only against the bottom and right edges, so negative indices wrap round the board."}
attacks/03.java: {traps: [knight-sum], lines: [21, 22, 54], mistake: "The knight test accepts any distance that adds up to 3, including three cells in a straight line. A piece is compared with itself, so every king attacks itself."}
attacks/04.py: {traps: [], lines: [25, 27], mistake: "Attacked pieces are collected in a list, so a piece attacked more than once is subtracted more than once."}
attacks/05.cpp: {traps: [], lines: [22], mistake: "Sliding pieces look at most 7 cells away, as on an ordinary chessboard."}
attacks/06.py: {traps: [no-blocking, unsigned-diagonal], lines: [23, 26], mistake: "Blocking is never checked, so rooks, bishops and queens attack through other pieces. The diagonal test has no absolute values, so it finds only falling diagonals."}
attacks/07.js: {traps: [swapped-attacker], lines: [43], mistake: "The arguments of attacks are swapped, so it counts the pieces that attack nothing rather than those that nothing attacks."}
attacks/08.py: {traps: [king-sum], lines: [1, 28], mistake: "The king attacks only the four cells that share a side with it. The set of attacked cells is not emptied between boards."}
dancing/01.py: {traps: [knight-small], lines: [14], mistake: "The knight is given one team only on a 2 x 2 floor, so 1 N prints 2."}
dancing/02.py: {traps: [king-small, knight-small], lines: [2, 7, 18], mistake: "The size is left as a string and compared with numbers, so the small-floor cases for king and knight never apply."}
dancing/03.c: {traps: [], lines: [8], mistake: "The scanf format has no space before %c, so it reads the space instead of the piece and then stops at the letter."}
dancing/04.py: {traps: [bishop-colours], lines: [13, 19], mistake: "The bishop is given 2 teams on every floor larger than 1. The loop waits for an empty line, so it crashes with EOFError at the end of the input."}
dancing/05.java: {traps: [], lines: [7, 9], mistake: "Strings are compared with ==, so no piece ever matches and the size is always printed."}
dancing/06.py: {traps: [], lines: [6], mistake: "Only the first character of the line is taken as the size, so sizes of 10 or more are misread."}
dancing/07.cpp: {traps: [], lines: [16, 18], mistake: "The king case has no break and falls through into the knight case. The knight is given one team on a 3 x 3 floor."}
dancing/08.py: {traps: [king-nine, bishop-diagonals], lines: [7, 19], mistake: "The king is given 9 teams on floors of 3 or more, as if a whole 3 x 3 block had to differ. The bishop is given one team for each of the 2S - 1 diagonals on floors larger than 2."}
four-in-a-row/01.py: {traps: [missing-diagonal], lines: [1], mistake: "The list of directions lacks the rising diagonal."}
four-in-a-row/02.py: {traps: [wraps-round], lines: [26, 27], mistake: "The down-left diagonal is started from the first three columns too, so negative indices wrap round the edge, or crash on a very narrow board."}
four-in-a-row/03.c: {traps: [], lines: [23], mistake: "The two win flags are not reset between boards."}
four-in-a-row/04.py: {traps: [first-winner], lines: [20, 24, 27], mistake: "The test for both players comes after the single-player tests, so both is never printed. It prints Nobody with a capital letter."}
four-in-a-row/05.java: {traps: [edge-missed], lines: [9], mistake: "The loop for vertical lines stops one row early, so a column of four that reaches the bottom row is missed."}
four-in-a-row/06.py: {traps: [gaps], lines: [11], mistake: "The streak is reset only by the other player's counter, not by an empty cell, so lines with gaps count."}
four-in-a-row/07.js: {traps: [off-the-board, first-winner], lines: [11, 14], mistake: "The row index is not checked, so looking below the last row throws a TypeError. It returns the first winner found, so it never says both."}
four-in-a-row/08.py: {traps: [exactly-four], lines: [26], mistake: "Only runs of exactly four count, so five or more in a row are missed."}
islands/01.py: {traps: [deep-recursion], lines: [7], mistake: "The flood fill is recursive, so a large island exceeds Python's recursion limit."}
islands/02.py: {traps: [corners, no-land], lines: [14, 15, 20], mistake: "The fill also spreads through corners. max is called on an empty list when the map has no land."}
islands/03.cpp: {traps: [], lines: [24], mistake: "The visited array is not cleared between maps."}
islands/04.py: {traps: [counted-twice], lines: [6, 7, 11], mistake: "Cells are painted when taken off the list without checking whether they already were, so a cell put on the list twice is counted twice."}
islands/05.java: {traps: [edge-left-out], lines: [32], mistake: "The bounds test uses > 0, so the fill never spreads into the top row or the left column."}
islands/06.py: {traps: [missing-direction], lines: [12, 13, 14], mistake: "Each cell copies the label above it or to its left, and two labels that meet are never merged, so one island is counted as several."}
islands/07.js: {traps: [], lines: [28], mistake: "The sizes are sorted with the default string order, so the last one is not always the largest."}
islands/08.py: {traps: [first-cell, wrap-around], lines: [11, 18], mistake: "The size starts at 0 and the first cell is never counted, so every island is one too small. Neighbours are not checked against the top and left edges, so index -1 wraps round the map."}
knight/01.py: {traps: [not-shortest], lines: [17], mistake: "Cells are taken from the back of the queue with pop, so the search is depth-first and the route is not the shortest."}
knight/02.py: {traps: [], lines: [25], mistake: "The knight may land only on a dot, so it never lands on T and the answer is always -1."}
knight/03.c: {traps: [missing-move], lines: [4], mistake: "The move table lists (-2, -1) twice and lacks (-2, 1)."}
knight/04.py: {traps: [no-route], lines: [2, 20], mistake: "The search always starts in the top-left cell instead of at S. The function returns nothing when the target cannot be reached, so None is printed instead of -1."}
knight/05.java: {traps: [counts-cells], lines: [21], mistake: "The move counter goes up for every cell taken from the queue rather than for every layer."}
knight/06.py: {traps: [too-slow], lines: [12, 13], mistake: "It tries every route by recursion with backtracking, which is far too slow on larger boards."}
knight/07.cpp: {traps: [], lines: [5, 27], mistake: "The queue is global and is not emptied after the search stops early, so cells of one board leak into the next. The column is checked against the height instead of the width."}
knight/08.py: {traps: [off-by-one], lines: [17, 24], mistake: "The answer is the number of cells on the route, one more than the number of moves. A debug print of the start and target is left in."}
life/01.py: {traps: [in-place], lines: [11], mistake: "The new grid is a shallow copy that shares its rows with the old one, so cells change while neighbours are still being counted."}
life/02.py: {traps: [counts-itself], lines: [12, 13], mistake: "The 3 x 3 count includes the cell itself, so a live cell is its own neighbour."}
life/03.c: {traps: [], lines: [12], mistake: "The padded array is not cleared between grids, so live cells of an earlier, larger grid count as neighbours along the edges."}
life/04.py: {traps: [never-dies], lines: [3], mistake: "The condition n == 2 or 3 is always true, so a live cell never dies."}
life/05.java: {traps: [wrong-births], lines: [34, 39], mistake: "A dead cell is born with three or more live neighbours instead of exactly three. A blank line is printed after every grid."}
life/06.py: {traps: [wraps-around], lines: [10], mistake: "Neighbour indices are taken modulo the size, so the grid wraps round its edges."}
life/07.js: {traps: [], lines: [18, 29, 30], mistake: "The rows stay strings, and assigning to a character of a string does nothing, so the grid is printed unchanged."}
life/08.py: {traps: [wraps-around, edge-ignored], lines: [24, 36], mistake: "The lower-left neighbour is guarded by j < w-1 instead of j > 0, so it is missed in the last column and wraps round in the first. The cells of a row are printed with spaces between them."}
mines/01.py: {traps: [wraps-around], lines: [6], mistake: "Only IndexError guards the neighbours, so index -1 wraps round to the opposite edge."}
mines/02.py: {traps: [], lines: [3], mistake: "The table of counts is made by multiplying a list, so all its rows are the same list."}
mines/03.cpp: {traps: [mines-overwritten], lines: [25], mistake: "Each mine adds one to every neighbouring character, even another mine, so touching mines turn into other symbols."}
mines/04.py: {traps: [short-range], lines: [15, 16, 20], mistake: "The neighbour ranges stop one short, so the row below and the column to the right are never looked at. A cell with no mines round it stays a dot instead of 0."}
mines/05.java: {traps: [], lines: [20, 23], mistake: "The rest of the size line is not consumed after nextInt, so the first row read by nextLine is empty and the program crashes."}
mines/06.py: {traps: [], lines: [2, 20], mistake: "The calls to input have prompts, which are printed into the output."}
mines/07.c: {traps: [], lines: [5], mistake: "The rows are 20 characters long with no room for the terminator, so printing a field of width 20 runs on into the following rows."}
mines/08.py: {traps: [count-not-reset], lines: [11, 14], mistake: "The counter is set to zero once per row instead of once per cell. A heading is printed before each map."}
paths/01.py: {traps: [edge-of-ones], lines: [8, 11], mistake: "The first row and column are filled with 1 even beyond a blocked cell."}
paths/02.py: {traps: [plain-recursion], lines: [8], mistake: "The paths are counted by plain recursion with no table, which is too slow on large open towns."}
paths/03.java: {traps: [overflow], lines: [20], mistake: "The square is computed in int before it is stored in a long, so it overflows."}
paths/04.py: {traps: [blocked-corner, floating-point], lines: [8, 9, 14], mistake: "Home is given one path even when it is blocked. math.pow returns a float, so the answer is printed with a decimal point."}
paths/05.cpp: {traps: [floating-point], lines: [28], mistake: "pow returns a double, which cout prints with an exponent for large answers."}
paths/06.py: {traps: [], lines: [1], mistake: "The memo dictionary is a default argument that is kept between towns, so later towns reuse earlier answers."}
paths/07.js: {traps: [way-back], lines: [27], mistake: "The ways there and the ways back are added instead of multiplied."}
paths/08.py: {traps: [way-back], lines: [3, 18], mistake: "The height and width are read in the wrong order. The number of paths is squared with ^, which is exclusive or."}
polygon/01.py: {traps: [open-fence], lines: [12, 14], mistake: "The loop leaves out the stretch from the last post back to the first."}
polygon/02.py: {traps: [absolute-terms], lines: [7], mistake: "The absolute value is taken of each cross term instead of the sum."}
polygon/03.c: {traps: [lost-half], lines: [21], mistake: "The sum is halved with integer division, so an area that ends in .5 is rounded down."}
polygon/04.py: {traps: [negative-area, few-digits], lines: [17, 18], mistake: "The absolute value of the sum is not taken, so clockwise fields get a negative area. The perimeter is rounded to two decimal places."}
polygon/05.java: {traps: [], lines: [8], mistake: "The differences are squared with ^, which is exclusive or."}
polygon/06.py: {traps: [], lines: [4], mistake: "The perimeter is not set back to zero for each field."}
polygon/07.cpp: {traps: [few-digits], lines: [23], mistake: "The numbers are printed with cout's default six significant digits, which is not precise enough."}
polygon/08.py: {traps: [], lines: [18, 21, 26], mistake: "The next index is written i + 1 % n without brackets, so it runs off the end of the list. The perimeter is printed before the area."}
queens/01.py: {traps: [from-zero], lines: [26], mistake: "The columns are printed counting from 0."}
queens/02.py: {traps: [no-going-back], lines: [15, 16], mistake: "It takes the first safe cell of each row and never goes back, so it says impossible for boards that can be solved."}
queens/03.cpp: {traps: [], lines: [6, 25], mistake: "The used-column and used-diagonal arrays are not cleared after a board is solved."}
queens/04.py: {traps: [missed-diagonal], lines: [7, 23], mistake: "Only falling diagonals are checked, so queens may share a rising one. The answer is printed as a Python list with brackets and commas."}
queens/05.java: {traps: [blocked-shields], lines: [10], mistake: "The search for an attacking queen stops at a blocked cell, as if blocked cells stopped attacks."}
queens/06.py: {traps: [no-going-back], lines: [21], mistake: "When a queen is taken off, its rising diagonal is not released."}
queens/07.js: {traps: [every-answer], lines: [13, 20], mistake: "The search carries on after a solution is found, so every solution is printed instead of one."}
queens/08.py: {traps: [flipped-board], lines: [17, 23], mistake: "Every board smaller than 4 is called impossible, including the free 1 x 1 board. Blocked cells are looked up with the row and column swapped."}
spiral/01.py: {traps: [walks-back], lines: [14, 17], mistake: "The bottom row and left column are walked without checking that any cells are left, so a last single row or column is repeated."}
spiral/02.py: {traps: [zero-as-visited], lines: [7, 10], mistake: "Visited cells are marked with 0, so a real 0 in the grid makes the walk turn."}
spiral/03.c: {traps: [], lines: [28], mistake: "No newline is printed after a grid, so all the spirals run together on one line."}
spiral/04.py: {traps: [runs-on], lines: [12, 16], mistake: "After the top row and right column it pops from rows that may already be empty, so tall or narrow grids crash."}
spiral/05.java: {traps: [], lines: [6, 11], mistake: "The direction is not set back to right for each grid."}
spiral/06.py: {traps: [middle-missing], lines: [17, 19], mistake: "The number of rings is rounded down, so the middle row, column or cell is left out when the shorter side is odd. The print is indented outside the loop over grids, so only the last grid is printed."}
spiral/07.js: {traps: [], lines: [21, 23], mistake: "Each row is split into single characters, so numbers of two digits are broken up. The numbers are joined with commas."}
spiral/08.py: {traps: [repeats-dropped], lines: [16, 30], mistake: "It remembers visited numbers instead of visited cells, so a repeated number makes the walk turn or stop."}
survivor/01.py: {traps: [axis-only], lines: [10, 11, 12], mistake: "Only upright squares are tried, never tilted ones."}
survivor/02.py: {traps: [too-slow], lines: [10], mistake: "It tries every triple of the tribe's students, which is too slow on large grids."}
survivor/03.cpp: {traps: [occupied-corner], lines: [26], mistake: "The new corner is only required not to be the tribe's own, so it may be a cell held by the other tribe."}
survivor/04.py: {traps: [side-not-area, no-square], lines: [14, 20, 21], mistake: "The area is computed by squaring a square root and truncating, so it is sometimes one too small. The best area starts at -1, so -1 is printed when no square can be made."}
survivor/05.java: {traps: [existing-square], lines: [31], mistake: "A square is accepted when at least three corners are the tribe's and none is the enemy's, so squares that are already complete count."}
survivor/06.py: {traps: [negative-index], lines: [22], mistake: "The other two corners are checked only against the bottom and right edges, so negative indices wrap round the grid."}
survivor/07.c: {traps: [], lines: [19, 30], mistake: "The tribe is read with %c and no leading space, so it gets the newline and the input goes out of step. Each square found overwrites the answer without being compared with it."}
survivor/08.py: {traps: [wrong-tribe], lines: [13, 19, 23], mistake: "The tribe to move is read but the squares are always made for k. The area is printed as a float, with a decimal point."}
