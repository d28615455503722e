attacks/01.py: {traps: [no-blocking], lines: [19], mistake: "The walk between two pieces uses `and` instead of `or`, so along a row or column it never runs and nothing blocks there."}
attacks/02.py: {traps: [], lines: [20, 21, 22], mistake: "It relies on IndexError for bounds, so king and knight attacks at negative indices wrap round to the opposite edge."}
attacks/03.py: {traps: [knight-sum, queen-precedence], lines: [19, 25], mistake: "The knight test is that the distances add up to 3. The queen's condition lacks parentheses, so she is blocked only on diagonals."}
attacks/04.py: {traps: [], lines: [37, 42, 43], mistake: "Attacked pieces are kept in a list with duplicates, so a piece attacked several times is subtracted several times."}
attacks/05.py: {traps: [king-sum], lines: [20, 22], mistake: "The diagonal loop has no test for an adjacent king, so kings attack only their four side neighbours."}
attacks/06.py: {traps: [no-blocking], lines: [14, 15, 16, 17, 22], mistake: "Blocking is never checked. The list of pieces is also not emptied between boards."}
attacks/07.java: {traps: [unsigned-diagonal], lines: [23], mistake: "The diagonal test has no absolute values, so one of the two diagonals is missed."}
attacks/08.c: {traps: [swapped-attacker], lines: [55], mistake: "It calls attack(i, j) instead of attack(j, i), so it counts the pieces that attack nothing."}
attacks/09.cpp: {traps: [], lines: [29, 39], mistake: "The knight's table has (-2, 1) twice and lacks (-2, -1). Sliding pieces reach only 8 cells, though boards go up to 12."}
attacks/10.js: {traps: [], lines: [37], mistake: "The filter meant to leave out the piece itself uses && instead of ||, so every piece in the same row or column is dropped as an attacker, kings included."}
dancing/01.py: {traps: [knight-small], lines: [12], mistake: "The knight's exception covers only size 1, so 2 N gives 2."}
dancing/02.py: {traps: [king-nine], lines: [9], mistake: "It gives the king a team for each cell of a 3 x 3 neighbourhood, so 9 on floors of size 3 or more."}
dancing/03.py: {traps: [], lines: [2, 14, 19], mistake: "It waits for an empty line and crashes with EOFError at the end of the input. It also answers 1 for 3 N, because the test is <= 3."}
dancing/04.py: {traps: [], lines: [9, 11, 12, 17, 18, 19, 29], mistake: "It colours the whole floor greedily, which uses too many teams for the knight and is too slow for large floors."}
dancing/05.py: {traps: [], lines: [6, 13], mistake: "The size stays a string and is compared with '3' alphabetically, so knights on sizes such as 10 or 250 get 1."}
dancing/06.py: {traps: [king-small, bishop-colours], lines: [4, 10], mistake: "The king always gets 4, even on size 1. The bishop gets 2 on every floor larger than 1."}
dancing/07.java: {traps: [], lines: [10, 12], mistake: "Strings are compared with ==, so the K and N branches never run and the size is printed for every piece."}
dancing/08.c: {traps: [], lines: [13, 14], mistake: "The K case has no break and falls through into the N case, so kings get the knight's answers although the letters are understood correctly."}
dancing/09.cpp: {traps: [bishop-diagonals], lines: [8, 16, 17], mistake: "The bishop gets 2n - 2 teams. The loop tests eof before reading, so the last answer is printed twice."}
dancing/10.js: {traps: [king-small], lines: [6, 9], mistake: "The size is a string, so s === 1 is never true and 1 K gives 4."}
four-in-a-row/01.py: {traps: [wraps-round], lines: [7], mistake: "There is no test for a column below 0, so down-left diagonals wrap round through negative indices."}
four-in-a-row/02.py: {traps: [], lines: [26, 28, 29], mistake: "It counts lines instead of distinct players, so one player with two lines, or five in a row, gives both."}
four-in-a-row/03.py: {traps: [], lines: [5, 10, 12], mistake: "Only diagonals that start in the top row are built, so those that start lower on the left or right side are missed."}
four-in-a-row/04.py: {traps: [missing-diagonal], lines: [11, 12, 20], mistake: "The fourth direction is the main diagonal backwards, so the other diagonal is missed. The winner flags are not reset between boards."}
four-in-a-row/05.py: {traps: [gaps], lines: [11], mistake: "The count is reset at the other player's counter but not at an empty cell."}
four-in-a-row/06.py: {traps: [first-winner], lines: [14, 22, 26], mistake: "It answers nobody whenever either side of the board is under 4. The test for both comes after the test for X and is never reached."}
four-in-a-row/07.java: {traps: [edge-missed], lines: [6, 8, 11, 12, 14], mistake: "The loops stop at < w - 4 and < h - 4, one short, so lines that end at the right or bottom edge are missed."}
four-in-a-row/08.c: {traps: [], lines: [3, 13, 18, 20, 22, 24], mistake: "It looks beyond the board in an oversized global array that is never cleared, so counters from earlier boards complete lines."}
four-in-a-row/09.cpp: {traps: [], lines: [27, 32, 35], mistake: "Four empty cells in a row count as a line for O. It also prints Both and Nobody with capital letters."}
four-in-a-row/10.js: {traps: [off-the-board], lines: [7], mistake: "There is no bounds test, so it crashes when a line runs past the bottom row."}
islands/01.py: {traps: [no-land, deep-recursion], lines: [7, 18], mistake: "The recursive fill exceeds Python's limit on large islands. max of an empty list crashes on a map with no land."}
islands/02.py: {traps: [first-cell], lines: [14, 15], mistake: "The first cell is counted but not marked, so a neighbour steps back on to it and it is counted again."}
islands/03.py: {traps: [], lines: [13, 14, 15, 16, 18], mistake: "Instead of a fill it copies labels from above or the left in one pass and never merges labels that meet, so some islands are split."}
islands/04.py: {traps: [corners], lines: [11, 12, 22], mistake: "The fill visits all eight neighbours. The largest size is not reset between maps."}
islands/05.py: {traps: [wrap-around], lines: [2, 3, 4], mistake: "It relies on IndexError for bounds, so index -1 joins land on opposite edges."}
islands/06.py: {traps: [not-the-largest], lines: [27], mistake: "max compares the lists of cells by content rather than length, so it prints the size of the last island found."}
islands/07.java: {traps: [edge-left-out], lines: [12, 13], mistake: "The tests use > 0 instead of >= 0, so the fill never steps up into row 0 or left into column 0."}
islands/08.c: {traps: [], lines: [4, 22], mistake: "The visited array is not cleared between maps."}
islands/09.cpp: {traps: [missing-direction, size-not-reset], lines: [14, 15, 16, 27], mistake: "The fill never goes up. The size counter is reset for each map instead of each island."}
islands/10.js: {traps: [], lines: [30], mistake: "sort() with no comparator orders the sizes as strings, so 9 is taken to be larger than 10."}
knight/01.py: {traps: [not-shortest], lines: [13], mistake: "It uses pop() instead of popleft(), so the search is depth first."}
knight/02.py: {traps: [], lines: [25], mistake: "The knight may land only on '.', so it never lands on T and the answer is always -1."}
knight/03.py: {traps: [missing-move, no-route], lines: [4, 29], mistake: "The move (-1, 2) is listed twice and (-1, -2) is missing. When there is no route it prints the number of rounds instead of -1."}
knight/04.py: {traps: [counts-cells, no-route], lines: [9, 17, 20, 30], mistake: "One counter goes up for every cell taken from the queue. The function returns nothing when there is no route, so None is printed."}
knight/05.py: {traps: [wrap-around], lines: [12], mistake: "Negative rows and columns are not rejected, so the knight wraps round or the index runs out of range."}
knight/06.py: {traps: [], lines: [13], mistake: "It spreads for only max(h, w) + 1 rounds, so longer routes give -1."}
knight/07.java: {traps: [], lines: [7, 26], mistake: "The queue is shared and not emptied between boards, so cells left from an earlier search are used on the next board."}
knight/08.c: {traps: [], lines: [35], mistake: "The column is tested against h instead of w, so boards that are not square go wrong."}
knight/09.cpp: {traps: [too-slow], lines: [13, 20, 21, 23], mistake: "It tries every route by backtracking, searching the same cells again and again, and runs out of time on large boards."}
knight/10.js: {traps: [no-route], lines: [17, 23], mistake: "The seen key joins row and column with no separator, so (1, 11) and (11, 1) collide. It returns 0 instead of -1 when there is no route."}
life/01.py: {traps: [in-place], lines: [14], mistake: "grid.copy() is shallow, so the old grid changes while it is being read."}
life/02.py: {traps: [wraps-around], lines: [17, 27], mistake: "There is no test for indices below 0, so the top and left edges wrap round. It also prints a blank line after each grid."}
life/03.py: {traps: [counts-itself], lines: [7, 8], mistake: "It counts the whole 3 x 3 block, including the cell itself."}
life/04.py: {traps: [never-dies], lines: [15], mistake: "`live == 2 or 3` is always true, so live cells never die."}
life/05.py: {traps: [some-neighbours], lines: [15], mistake: "The test that skips the cell itself uses `and`, so only the four corner neighbours are counted."}
life/06.py: {traps: [shared-rows], lines: [9, 25], mistake: "All the new rows are the same list. The cells are also printed with spaces between them."}
life/07.java: {traps: [edge-ignored], lines: [9], mistake: "The tests use > 0 instead of >= 0, so row 0 and column 0 never count as neighbours."}
life/08.c: {traps: [], lines: [3, 11, 14], mistake: "The padded global array is not cleared between grids, so cells of an earlier, larger grid count as neighbours beyond the right and bottom edges."}
life/09.cpp: {traps: [edge-ignored, wrong-births], lines: [15, 16, 23], mistake: "Cells on the edge never take their step. Dead cells are born with 3 or more neighbours instead of exactly 3."}
life/10.js: {traps: [], lines: [12, 22, 24], mistake: "It assigns to characters of strings, which silently does nothing in JavaScript, so the grid is printed unchanged."}
mines/01.py: {traps: [wraps-around], lines: [16, 17, 19], mistake: "Relies on IndexError for the bounds, so index -1 reads the opposite edge."}
mines/02.py: {traps: [missing-neighbour], lines: [19], mistake: "The last test is a copy of the lower-left one, so lower-left counts twice and lower-right never."}
mines/03.py: {traps: [], lines: [5], mistake: "The table of counts is made with [[0] * W] * H, so all its rows are one list."}
mines/04.py: {traps: [edge-ignored], lines: [13, 19], mistake: "The bounds test uses 0 < instead of 0 <=, so mines in row 0 and column 0 are never counted. It also prints a blank line after each map."}
mines/05.py: {traps: [], lines: [2], mistake: "The set of mines is never cleared, so mines of earlier fields appear in later ones."}
mines/06.py: {traps: [edge-ignored], lines: [3, 12, 13], mistake: "For the top row the slice starts at -1 and is empty or incomplete, so that row's counts are too low. Height and width are read as single characters, which fails from 10 up."}
mines/07.java: {traps: [], lines: [20], mistake: "The column is checked against h instead of w, so wide fields lose mines and tall fields crash."}
mines/08.c: {traps: [], lines: [3, 23], mistake: "The global padded grid is not cleared between fields, so mines of an earlier, larger field are counted beyond the bottom and right edges."}
mines/09.cpp: {traps: [], lines: [11, 31, 32], mistake: "Skips the centre with || instead of &&, so only the diagonal neighbours are counted. It also prints a dot instead of 0."}
mines/10.js: {traps: [count-not-reset], lines: [13], mistake: "The count is set to 0 once per row instead of once per cell."}
paths/01.py: {traps: [edge-of-ones], lines: [6, 7, 8, 9, 10, 11], mistake: "Every open cell of the first row and column gets 1, even beyond a block or a blocked home."}
paths/02.py: {traps: [plain-recursion, blocked-corner], lines: [4, 5, 8], mistake: "Recurses with no memo. It also returns 1 at the market before testing whether it is blocked."}
paths/03.py: {traps: [blocked-corner, floating-point], lines: [9, 10, 21], mistake: "Home gets 1 before the test for a block. It also squares with math.pow, so every answer is printed with .0."}
paths/04.py: {traps: [], lines: [1], mistake: "The memo is never cleared, so later towns reuse the counts of earlier ones."}
paths/05.py: {traps: [way-back], lines: [18], mistake: "Adds the ways there and the ways back instead of multiplying them."}
paths/06.py: {traps: [], lines: [4, 5], mistake: "Returns as soon as home is blocked without reading the town's other rows, so the next town's header is misread and it crashes."}
paths/07.java: {traps: [overflow], lines: [34, 35], mistake: "Multiplies two ints and only then stores the product in a long."}
paths/08.c: {traps: [overflow], lines: [4, 17, 26], mistake: "Prints the long long answer with %d. Blocked cells are also never set to 0 in the global table, so they keep counts from earlier towns."}
paths/09.cpp: {traps: [floating-point], lines: [26], mistake: "Prints the double from pow, so large answers come out with an exponent."}
paths/10.js: {traps: [way-back], lines: [15, 20], mistake: "Squares with ^, which is XOR, and tests x > 1 instead of x > 0, so column 1 never gets paths from its left. The rows shared on line 7 happen to do no harm."}
polygon/01.py: {traps: [open-fence], lines: [14, 17, 18], mistake: "The closing stretch is added to the perimeter, but its cross term is left out of the area."}
polygon/02.py: {traps: [absolute-terms], lines: [7], mistake: "Takes the absolute value of each cross term instead of the sum."}
polygon/03.py: {traps: [lost-half], lines: [3, 17], mistake: "Halves the area with //. The perimeter is also never reset between fields."}
polygon/04.py: {traps: [few-digits], lines: [15, 25], mistake: "Rounds the answers to two decimals, and rounds each side before adding it."}
polygon/05.py: {traps: [negative-area, wrong-distance], lines: [12, 15, 16], mistake: "Writes ** 1/2 for the root, which halves the squared length instead. It also takes no absolute value of the area."}
polygon/06.py: {traps: [absolute-terms], lines: [4, 15], mistake: "Adds the unsigned areas of triangles fanning out from the first post, which is too much for dented fields."}
polygon/07.java: {traps: [lost-half], lines: [23], mistake: "Divides the int sum by the int 2, dropping the half."}
polygon/08.c: {traps: [open-fence], lines: [16, 17, 19], mistake: "Uses post i + 1 with no wrap, so the last post is joined to zeros or a post of an earlier field instead of the first post."}
polygon/09.cpp: {traps: [negative-area, few-digits], lines: [25, 26], mistake: "Takes no absolute value of the area. It also prints with cout's default six significant digits."}
polygon/10.js: {traps: [], lines: [17], mistake: "The length uses q.y - p.x instead of q.y - p.y. The odd precedence on line 15 is rescued by its fallback."}
queens/01.py: {traps: [missed-diagonal], lines: [5], mistake: "The diagonal test has no absolute value, so rising diagonals are not checked."}
queens/02.py: {traps: [no-going-back], lines: [13, 14, 19, 20, 21], mistake: "Tries every start in the top row, but then takes the first safe cell of each later row and never goes back."}
queens/03.py: {traps: [from-zero], lines: [10, 18, 19, 20, 26], mistake: "Prints columns from 0. The sets of used columns and diagonals are also not cleared after a solved board."}
queens/04.py: {traps: [too-slow], lines: [18, 19], mistake: "Generates every permutation and checks each in full, which is too slow for large boards."}
queens/05.py: {traps: [], lines: [21], mistake: "The line that takes the queen back is outside the if, so it also turns blocked cells into free ones, which are used after backtracking."}
queens/06.py: {traps: [], lines: [20, 25], mistake: "Declares every board below size 4 impossible, including a free 1 x 1. It also prints the list with brackets and commas."}
queens/07.java: {traps: [no-going-back], lines: [27, 49], mistake: "Returns the result of the first safe cell without trying the others. It also prints Impossible with a capital letter."}
queens/08.c: {traps: [every-answer], lines: [16, 27], mistake: "The search does not stop once an answer is found, so all answers are printed."}
queens/09.cpp: {traps: [missed-queens], lines: [10], mistake: "The scan up and to the left stops at j > 0, so it misses a queen in the first column."}
queens/10.js: {traps: [flipped-board], lines: [8], mistake: "Tests board[col][row] for a block, so it solves the transposed board."}
spiral/01.py: {traps: [walks-back], lines: [17, 20], mistake: "There is no check before the third and fourth sides, so a last single row or column is walked back again."}
spiral/02.py: {traps: [zero-as-visited], lines: [13, 16], mistake: "Marks visited cells with 0, so a real 0 makes the walk turn early."}
spiral/03.py: {traps: [runs-on], lines: [3, 6, 11, 12], mistake: "Only checks that rows remain, so on tall grids it pops from empty rows and crashes. It also takes the left side from top to bottom instead of upwards."}
spiral/04.py: {traps: [middle-missing], lines: [8, 17, 18], mistake: "Walks only full rings and then at most one centre cell, so a leftover middle row or column is left out."}
spiral/05.py: {traps: [repeats-dropped], lines: [20, 29], mistake: "Decides that a cell is visited by looking for its number in the output. The direction is also not reset between grids."}
spiral/06.py: {traps: [], lines: [5], mistake: "The output list is never cleared, so each line starts with the earlier grids' numbers."}
spiral/07.java: {traps: [middle-missing], lines: [16, 29, 30], mistake: "The loop uses < for both bounds, so a last single row, column or cell is dropped. It also prints no newline after a grid."}
spiral/08.c: {traps: [], lines: [7], mistake: "Reads the width before the height, so grids that are not square get the wrong shape."}
spiral/09.cpp: {traps: [walks-back], lines: [21], mistake: "Guards the bottom side but not the left one, so a last single column is walked back up."}
spiral/10.js: {traps: [], lines: [10], mistake: "The visited table is filled with one shared row, so visiting a cell marks its whole column."}
survivor/01.py: {traps: [axis-only], lines: [10, 11], mistake: "Only tries upright squares."}
survivor/02.py: {traps: [negative-index], lines: [16, 17, 19], mistake: "Relies on IndexError for the bounds, so negative indices wrap round the grid."}
survivor/03.py: {traps: [no-square, too-slow], lines: [12, 20], mistake: "Takes max of an empty set when there is no square. It also tries every triple of students, which is too slow on large grids."}
survivor/04.py: {traps: [side-not-area], lines: [24, 27], mistake: "Takes a square root, squares it again and truncates, so some areas come out one too small."}
survivor/05.py: {traps: [occupied-corner], lines: [6, 23], mistake: "Accepts any fourth corner that is not of the moving tribe, including the other tribe. The best area is also not reset between grids."}
survivor/06.py: {traps: [], lines: [25], mistake: "Breaks at the first square found for each free cell, so a larger square at the same cell can be missed."}
survivor/07.java: {traps: [], lines: [20, 24, 25, 36], mistake: "Side offsets are never negative, so the new student is tried at only one corner of each square. The area is also a double, printed with .0."}
survivor/08.c: {traps: [], lines: [14], mistake: "Reads the tribe with %c and no leading space, so it gets the newline. It prints 0, then fails to read the next size and stops."}
survivor/09.cpp: {traps: [], lines: [19, 22, 23, 25], mistake: "Takes each pair in one order only, and builds the square on one side with one fixed free corner, so it misses about half the squares."}
survivor/10.js: {traps: [wrong-tribe], lines: [15, 25], mistake: "Collects the students with a fixed 'k' instead of the tribe to move. It also keeps the last square found instead of the largest."}
