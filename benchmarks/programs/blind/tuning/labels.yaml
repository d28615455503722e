attacks/01.py: {traps: [no-blocking], lines: [22], mistake: "clear_between ends its walk as soon as either coordinate matches (and instead of or), so nothing blocks along a row or column."}
attacks/02.py: {traps: [], lines: [28], mistake: "Knight and king moves are checked only against the bottom and right edges, so negative indices wrap round the board."}
attacks/03.java: {traps: [knight-sum], lines: [21, 22, 54], mistake: "The knight test accepts any distance that adds up to 3, including three cells in a straight line. A piece is compared with itself, so every king attacks itself."}
attacks/04.py: {traps: [], lines: [25, 27], mistake: "Attacked pieces are collected in a list, so a piece attacked more than once is subtracted more than once."}
attacks/05.cpp: {traps: [], lines: [22], mistake: "Sliding pieces look at most 7 cells away, as on an ordinary chessboard."}
attacks/06.py: {traps: [no-blocking, unsigned-diagonal], lines: [23, 26], mistake: "Blocking is never checked, so rooks, bishops and queens attack through other pieces. The diagonal test has no absolute values, so it finds only falling diagonals."}
attacks/07.js: {traps: [swapped-attacker], lines: [43], mistake: "The arguments of attacks are swapped, so it counts the pieces that attack nothing rather than those that nothing attacks."}
attacks/08.py: {traps: [king-sum], lines: [1, 28], mistake: "The king attacks only the four cells that share a side with it. The set of attacked cells is not emptied between boards."}
attacks/09.py: {traps: [endpoints], lines: [20], mistake: "The clear-between walk starts on the attacker's own cell, so rooks, bishops and queens are always blocked."}
attacks/10.py: {traps: [], lines: [20, 21], mistake: "Knight and king moves are checked only against the far edges, so negative indices wrap round the board."}
attacks/11.py: {traps: [no-blocking, knight-sum], lines: [11, 13, 15, 17], mistake: "Sliding pieces are never blocked. Any cell three steps away counts as a knight's move, including three in a straight line."}
attacks/12.py: {traps: [no-blocking], lines: [24], mistake: "Looking outward from a piece, a non-attacking piece does not stop the search, so pieces behind it attack through it."}
attacks/13.py: {traps: [], lines: [25, 32, 34], mistake: "Attacked pieces go in a list, so a piece attacked twice is subtracted twice."}
attacks/14.py: {traps: [unsigned-diagonal], lines: [16, 33, 34], mistake: "The diagonal test has no absolute value, so only falling diagonals count. The safe function returns after looking at the first other piece."}
attacks/15.java: {traps: [], lines: [30], mistake: "The rook case has no break and falls through to the bishop case, so a rook attacks as a bishop instead."}
attacks/16.c: {traps: [], lines: [27], mistake: "The global array of attacked cells is never cleared between boards."}
attacks/17.cpp: {traps: [no-blocking, king-sum], lines: [13, 21], mistake: "The path loop uses && so it never runs along a row or column and those attacks are never blocked. The king attacks only the four cells that share a side."}
attacks/18.js: {traps: [swapped-attacker], lines: [32], mistake: "It counts the pieces that attack nobody instead of those that nobody attacks."}
dancing/01.py: {traps: [knight-small], lines: [14], mistake: "The knight is given one team only on a 2 x 2 floor, so 1 N prints 2."}
dancing/02.py: {traps: [king-small, knight-small], lines: [2, 7, 18], mistake: "The size is left as a string and compared with numbers, so the small-floor cases for king and knight never apply."}
dancing/03.c: {traps: [], lines: [8], mistake: "The scanf format has no space before %c, so it reads the space instead of the piece and then stops at the letter."}
dancing/04.py: {traps: [bishop-colours], lines: [13, 19], mistake: "The bishop is given 2 teams on every floor larger than 1. The loop waits for an empty line, so it crashes with EOFError at the end of the input."}
dancing/05.java: {traps: [], lines: [7, 9], mistake: "Strings are compared with ==, so no piece ever matches and the size is always printed."}
dancing/06.py: {traps: [], lines: [6], mistake: "Only the first character of the line is taken as the size, so sizes of 10 or more are misread."}
dancing/07.cpp: {traps: [], lines: [16, 18], mistake: "The king case has no break and falls through into the knight case. The knight is given one team on a 3 x 3 floor."}
dancing/08.py: {traps: [king-nine, bishop-diagonals], lines: [7, 19], mistake: "The king is given 9 teams on floors of 3 or more, as if a whole 3 x 3 block had to differ. The bishop is given one team for each of the 2S - 1 diagonals on floors larger than 2."}
dancing/10.py: {traps: [king-nine], lines: [6], mistake: "The king is given 9 teams on floors of size 3 or more, instead of 4."}
dancing/11.py: {traps: [], lines: [3, 8, 14], mistake: "It waits for an empty line and crashes with EOFError at the end of input. The test `piece == \"R\" or \"B\"` is always true, so the knight gets S teams."}
dancing/12.py: {traps: [], lines: [22], mistake: "The size is read from the first character of the line only, so sizes of two or more digits are wrong."}
dancing/13.py: {traps: [], lines: [12, 13, 19], mistake: "It colours the whole floor greedily for kings and knights, which is too slow and gives too many teams for the knight."}
dancing/14.py: {traps: [bishop-colours, king-small, knight-small], lines: [6, 8, 10, 15], mistake: "The size stays a string, so its comparisons with the numbers 1 and 2 are never true. The bishop is always given 2 teams."}
dancing/15.java: {traps: [], lines: [12, 14], mistake: "Strings are compared with ==, so every piece is treated as a rook."}
dancing/16.c: {traps: [], lines: [8, 9], mistake: "The feof loop runs once more after the last line, so the last answer is printed twice."}
dancing/17.cpp: {traps: [king-small], lines: [6, 9], mistake: "The king gets 4 teams even on a 1 x 1 floor. The knight gets one team on a 3 x 3 floor."}
dancing/18.js: {traps: [bishop-diagonals], lines: [9], mistake: "The bishop is given 2S - 1 teams, the number of diagonals, on floors larger than 2."}
four-in-a-row/01.py: {traps: [missing-diagonal], lines: [1], mistake: "The list of directions lacks the rising diagonal."}
four-in-a-row/02.py: {traps: [wraps-round], lines: [26, 27], mistake: "The down-left diagonal is started from the first three columns too, so negative indices wrap round the edge, or crash on a very narrow board."}
four-in-a-row/03.c: {traps: [], lines: [23], mistake: "The two win flags are not reset between boards."}
four-in-a-row/04.py: {traps: [first-winner], lines: [20, 24, 27], mistake: "The test for both players comes after the single-player tests, so both is never printed. It prints Nobody with a capital letter."}
four-in-a-row/05.java: {traps: [edge-missed], lines: [9], mistake: "The loop for vertical lines stops one row early, so a column of four that reaches the bottom row is missed."}
four-in-a-row/06.py: {traps: [gaps], lines: [11], mistake: "The streak is reset only by the other player's counter, not by an empty cell, so lines with gaps count."}
four-in-a-row/07.js: {traps: [off-the-board, first-winner], lines: [11, 14], mistake: "The row index is not checked, so looking below the last row throws a TypeError. It returns the first winner found, so it never says both."}
four-in-a-row/08.py: {traps: [exactly-four], lines: [26], mistake: "Only runs of exactly four count, so five or more in a row are missed."}
four-in-a-row/09.py: {traps: [wraps-round], lines: [8], mistake: "The bounds check misses negative columns, so a rising diagonal wraps round the left edge."}
four-in-a-row/10.py: {traps: [edge-missed], lines: [16], mistake: "The vertical loop stops one row early, missing a line that ends on the bottom row."}
four-in-a-row/11.py: {traps: [first-winner], lines: [5, 14, 18], mistake: "Only the diagonals that start on the top row are built. The both case is tested after X, so it is never printed."}
four-in-a-row/12.py: {traps: [gaps], lines: [9], mistake: "The streak is not reset by an empty cell, so four counters with gaps count."}
four-in-a-row/13.py: {traps: [], lines: [1, 2], mistake: "The two winner flags are set once before all boards and never reset."}
four-in-a-row/14.py: {traps: [], lines: [20, 25], mistake: "Boards with either side under 4 are declared to have no line. It prints Nobody with a capital letter."}
four-in-a-row/15.java: {traps: [first-winner], lines: [21], mistake: "It returns the first winner found, so both is never reported."}
four-in-a-row/16.c: {traps: [], lines: [25], mistake: "The second player is looked for with the digit zero instead of the letter O."}
four-in-a-row/17.cpp: {traps: [missing-diagonal], lines: [6], mistake: "The fourth direction is the falling diagonal backwards, so rising diagonals are never checked."}
four-in-a-row/18.js: {traps: [wraps-round], lines: [7, 12, 13, 22], mistake: "The board is one flat string, so lines wrap from one row to the next. A player with several lines is pushed several times, which is reported as both."}
islands/01.py: {traps: [deep-recursion], lines: [7], mistake: "The flood fill is recursive, so a large island exceeds Python's recursion limit."}
islands/02.py: {traps: [corners, no-land], lines: [14, 15, 20], mistake: "The fill also spreads through corners. max is called on an empty list when the map has no land."}
islands/03.cpp: {traps: [], lines: [24], mistake: "The visited array is not cleared between maps."}
islands/04.py: {traps: [counted-twice], lines: [6, 7, 11], mistake: "Cells are painted when taken off the list without checking whether they already were, so a cell put on the list twice is counted twice."}
islands/05.java: {traps: [edge-left-out], lines: [32], mistake: "The bounds test uses > 0, so the fill never spreads into the top row or the left column."}
islands/06.py: {traps: [missing-direction], lines: [12, 13, 14], mistake: "Each cell copies the label above it or to its left, and two labels that meet are never merged, so one island is counted as several."}
islands/07.js: {traps: [], lines: [28], mistake: "The sizes are sorted with the default string order, so the last one is not always the largest."}
islands/08.py: {traps: [first-cell, wrap-around], lines: [11, 18], mistake: "The size starts at 0 and the first cell is never counted, so every island is one too small. Neighbours are not checked against the top and left edges, so index -1 wraps round the map."}
islands/09.py: {traps: [deep-recursion], lines: [7], mistake: "The recursive fill passes Python's recursion limit on a large island."}
islands/10.py: {traps: [no-land, first-cell], lines: [2, 27], mistake: "It takes max of an empty list and crashes on a map with no land. The first cell of an island is not painted, so it is counted twice in any island of more than one cell."}
islands/11.py: {traps: [corners], lines: [14, 15], mistake: "Cells that touch only at a corner are joined."}
islands/12.py: {traps: [counted-twice], lines: [8, 9], mistake: "Cells are painted when taken off the list but counted each time they were put on it, so sizes are too large."}
islands/13.py: {traps: [], lines: [7], mistake: "The visited table is built by multiplying one row, so all its rows are the same list."}
islands/14.py: {traps: [missing-direction], lines: [10, 11, 12], mistake: "One pass copies the label from above or from the left and never merges two labels that meet."}
islands/15.java: {traps: [size-not-reset, missing-direction], lines: [16, 37], mistake: "The size counter is not reset between islands of one map. The fill never steps up."}
islands/16.c: {traps: [], lines: [19, 25], mistake: "The largest size is initialised once and carries over from one map to the next."}
islands/17.cpp: {traps: [edge-left-out], lines: [31], mistake: "The bounds check uses > 0, so the fill never enters the top row or left column."}
islands/18.js: {traps: [no-land], lines: [25, 26], mistake: "The sizes are sorted as strings, so the last one is not always the largest. A map with no land prints undefined as its largest size."}
knight/01.py: {traps: [not-shortest], lines: [17], mistake: "Cells are taken from the back of the queue with pop, so the search is depth-first and the route is not the shortest."}
knight/02.py: {traps: [], lines: [25], mistake: "The knight may land only on a dot, so it never lands on T and the answer is always -1."}
knight/03.c: {traps: [missing-move], lines: [4], mistake: "The move table lists (-2, -1) twice and lacks (-2, 1)."}
knight/04.py: {traps: [no-route], lines: [2, 20], mistake: "The search always starts in the top-left cell instead of at S. The function returns nothing when the target cannot be reached, so None is printed instead of -1."}
knight/05.java: {traps: [counts-cells], lines: [21], mistake: "The move counter goes up for every cell taken from the queue rather than for every layer."}
knight/06.py: {traps: [too-slow], lines: [12, 13], mistake: "It tries every route by recursion with backtracking, which is far too slow on larger boards."}
knight/07.cpp: {traps: [], lines: [5, 27], mistake: "The queue is global and is not emptied after the search stops early, so cells of one board leak into the next. The column is checked against the height instead of the width."}
knight/08.py: {traps: [off-by-one], lines: [17, 24], mistake: "The answer is the number of cells on the route, one more than the number of moves. A debug print of the start and target is left in."}
knight/09.py: {traps: [not-shortest], lines: [8], mistake: "It takes cells from the back of the list, so the search is depth-first and the route is not the shortest."}
knight/10.py: {traps: [missing-move], lines: [4], mistake: "One move is listed twice and another is missing."}
knight/11.py: {traps: [counts-cells, no-route], lines: [16, 18, 24], mistake: "The move counter goes up for every cell taken off the queue instead of every ring. The function returns nothing when the target cannot be reached, so None is printed."}
knight/12.py: {traps: [], lines: [13], mistake: "The knight may land only on dots, so it never lands on T and the answer is always -1."}
knight/13.py: {traps: [], lines: [13], mistake: "It spreads for only h + w rounds, so long winding routes are reported as -1."}
knight/14.py: {traps: [], lines: [4, 15], mistake: "The visited dictionary is a default argument and is shared between boards. The bounds check allows a row equal to the height, which raises IndexError."}
knight/15.java: {traps: [], lines: [9, 23], mistake: "The queue is shared and not emptied after an early finish, so leftover cells are used on the next board."}
knight/16.c: {traps: [no-route], lines: [16, 29, 36], mistake: "The column is compared with the height and the row with the width. An unreachable target prints 0 instead of -1."}
knight/17.cpp: {traps: [too-slow], lines: [19, 20], mistake: "It tries every route by backtracking, which is too slow on larger boards."}
knight/18.js: {traps: [], lines: [12], mistake: "The visited key joins row and column with no separator, so cells such as (1, 11) and (11, 1) collide."}
life/01.py: {traps: [in-place], lines: [11], mistake: "The new grid is a shallow copy that shares its rows with the old one, so cells change while neighbours are still being counted."}
life/02.py: {traps: [counts-itself], lines: [12, 13], mistake: "The 3 x 3 count includes the cell itself, so a live cell is its own neighbour."}
life/03.c: {traps: [], lines: [12], mistake: "The padded array is not cleared between grids, so live cells of an earlier, larger grid count as neighbours along the edges."}
life/04.py: {traps: [never-dies], lines: [3], mistake: "The condition n == 2 or 3 is always true, so a live cell never dies."}
life/05.java: {traps: [wrong-births], lines: [34, 39], mistake: "A dead cell is born with three or more live neighbours instead of exactly three. A blank line is printed after every grid."}
life/06.py: {traps: [wraps-around], lines: [10], mistake: "Neighbour indices are taken modulo the size, so the grid wraps round its edges."}
life/07.js: {traps: [], lines: [18, 29, 30], mistake: "The rows stay strings, and assigning to a character of a string does nothing, so the grid is printed unchanged."}
life/08.py: {traps: [wraps-around, edge-ignored], lines: [24, 36], mistake: "The lower-left neighbour is guarded by j < w-1 instead of j > 0, so it is missed in the last column and wraps round in the first. The cells of a row are printed with spaces between them."}
life/09.py: {traps: [in-place], lines: [14], mistake: "The new grid is a shallow copy, so cells change while their neighbours are still being counted."}
life/10.py: {traps: [counts-itself], lines: [15, 24], mistake: "A live cell counts itself as a neighbour. A blank line is printed after every grid."}
life/11.py: {traps: [never-dies], lines: [3], mistake: "The survival test `n == 2 or 3` is always true, so live cells never die."}
life/12.py: {traps: [edge-ignored], lines: [11], mistake: "In the left column the slice starts at -1 and is empty, so those cells see no neighbours."}
life/13.py: {traps: [never-dies], lines: [17], mistake: "Only cells with a live neighbour are visited, so a live cell with no neighbours stays alive."}
life/14.py: {traps: [wraps-around], lines: [3, 22], mistake: "Negative indices wrap to the opposite edge. The row is printed with spaces between the characters."}
life/15.java: {traps: [], lines: [9, 12], mistake: "nextLine after nextInt reads the empty rest of the size line as the first row, and the program crashes."}
life/16.c: {traps: [], lines: [12], mistake: "The padded array is not cleared, so cells from an earlier, larger grid count as neighbours."}
life/17.cpp: {traps: [wrong-births, never-dies], lines: [31, 33], mistake: "A dead cell is born with three or more neighbours. A live cell with exactly four neighbours survives."}
life/18.js: {traps: [], lines: [8, 16, 18], mistake: "It assigns to characters of strings, which does nothing, so the grid is printed unchanged."}
mines/01.py: {traps: [wraps-around], lines: [6], mistake: "Only IndexError guards the neighbours, so index -1 wraps round to the opposite edge."}
mines/02.py: {traps: [], lines: [3], mistake: "The table of counts is made by multiplying a list, so all its rows are the same list."}
mines/03.cpp: {traps: [mines-overwritten], lines: [25], mistake: "Each mine adds one to every neighbouring character, even another mine, so touching mines turn into other symbols."}
mines/04.py: {traps: [short-range], lines: [15, 16, 20], mistake: "The neighbour ranges stop one short, so the row below and the column to the right are never looked at. A cell with no mines round it stays a dot instead of 0."}
mines/05.java: {traps: [], lines: [20, 23], mistake: "The rest of the size line is not consumed after nextInt, so the first row read by nextLine is empty and the program crashes."}
mines/06.py: {traps: [], lines: [2, 20], mistake: "The calls to input have prompts, which are printed into the output."}
mines/07.c: {traps: [], lines: [5], mistake: "The rows are 20 characters long with no room for the terminator, so printing a field of width 20 runs on into the following rows."}
mines/08.py: {traps: [count-not-reset], lines: [11, 14], mistake: "The counter is set to zero once per row instead of once per cell. A heading is printed before each map."}
mines/09.py: {traps: [short-range], lines: [3, 4], mistake: "The offset ranges stop at 0, so neighbours below and to the right are not counted."}
mines/10.py: {traps: [wraps-around, edge-ignored], lines: [26], mistake: "The lower-left check tests the right-hand edge instead of the left, so it wraps in the first column and is skipped in the last."}
mines/11.py: {traps: [], lines: [15, 16], mistake: "It adds 1 to every neighbour of a mine, including other mines, which raises TypeError when two mines touch."}
mines/12.py: {traps: [], lines: [2, 13, 22], mistake: "Cells with no neighbouring mine stay as dots instead of 0. The input calls print prompts."}
mines/13.py: {traps: [count-not-reset], lines: [11], mistake: "The counter is reset once for each row instead of for each cell."}
mines/14.py: {traps: [no-diagonals], lines: [1, 17, 23], mistake: "The list of rows is not emptied between fields, so later fields use the first one's rows. Only the four side neighbours are counted."}
mines/15.java: {traps: [], lines: [25], mistake: "The count is cast straight to a char without adding '0', so control characters are printed."}
mines/16.c: {traps: [], lines: [13], mistake: "The cells are read with %c and no leading space, so newlines are stored as cells."}
mines/17.cpp: {traps: [], lines: [18, 28], mistake: "The column is checked against the height, so mines in the right of a wide field are missed. Each map is preceded by a heading line."}
mines/18.js: {traps: [past-the-edge], lines: [7], mistake: "The row below the last is not guarded against, so it reads a property of undefined and crashes."}
paths/01.py: {traps: [edge-of-ones], lines: [8, 11], mistake: "The first row and column are filled with 1 even beyond a blocked cell."}
paths/02.py: {traps: [plain-recursion], lines: [8], mistake: "The paths are counted by plain recursion with no table, which is too slow on large open towns."}
paths/03.java: {traps: [overflow], lines: [20], mistake: "The square is computed in int before it is stored in a long, so it overflows."}
paths/04.py: {traps: [blocked-corner, floating-point], lines: [8, 9, 14], mistake: "Home is given one path even when it is blocked. math.pow returns a float, so the answer is printed with a decimal point."}
paths/05.cpp: {traps: [floating-point], lines: [28], mistake: "pow returns a double, which cout prints with an exponent for large answers."}
paths/06.py: {traps: [], lines: [1], mistake: "The memo dictionary is a default argument that is kept between towns, so later towns reuse earlier answers."}
paths/07.js: {traps: [way-back], lines: [27], mistake: "The ways there and the ways back are added instead of multiplied."}
paths/08.py: {traps: [way-back], lines: [3, 18], mistake: "The height and width are read in the wrong order. The number of paths is squared with ^, which is exclusive or."}
paths/09.py: {traps: [edge-of-ones], lines: [13, 14], mistake: "Open cells of the first row and column are all set to 1, even beyond a blocked cell."}
paths/10.py: {traps: [plain-recursion], lines: [8], mistake: "It follows every path by plain recursion, which is too slow on large open towns."}
paths/11.py: {traps: [blocked-corner, way-back], lines: [2, 8], mistake: "Home is given one path even when it is blocked. The number of paths is doubled instead of squared."}
paths/12.py: {traps: [floating-point], lines: [15], mistake: "math.pow returns a float, so the answer is printed with a decimal point."}
paths/13.py: {traps: [], lines: [1, 16], mistake: "The memo is not cleared between towns."}
paths/14.py: {traps: [blocked-corner, way-back], lines: [12, 13], mistake: "It squares with ^, which is exclusive or. A blocked market still receives the paths pushed into it."}
paths/15.java: {traps: [overflow], lines: [20], mistake: "The square is computed in int and overflows before it is stored in a long."}
paths/16.c: {traps: [overflow], lines: [14, 20], mistake: "The 64-bit answer is printed with %d. The table is not cleared, so blocked cells keep numbers from earlier towns."}
paths/17.cpp: {traps: [floating-point], lines: [26], mistake: "pow returns a double, which cout prints with an exponent for large answers."}
paths/18.js: {traps: [shared-rows], lines: [8], mistake: "The table is filled with one shared row, so clearing a cell also clears the cell above it."}
polygon/01.py: {traps: [open-fence], lines: [12, 14], mistake: "The loop leaves out the stretch from the last post back to the first."}
polygon/02.py: {traps: [absolute-terms], lines: [7], mistake: "The absolute value is taken of each cross term instead of the sum."}
polygon/03.c: {traps: [lost-half], lines: [21], mistake: "The sum is halved with integer division, so an area that ends in .5 is rounded down."}
polygon/04.py: {traps: [negative-area, few-digits], lines: [17, 18], mistake: "The absolute value of the sum is not taken, so clockwise fields get a negative area. The perimeter is rounded to two decimal places."}
polygon/05.java: {traps: [], lines: [8], mistake: "The differences are squared with ^, which is exclusive or."}
polygon/06.py: {traps: [], lines: [4], mistake: "The perimeter is not set back to zero for each field."}
polygon/07.cpp: {traps: [few-digits], lines: [23], mistake: "The numbers are printed with cout's default six significant digits, which is not precise enough."}
polygon/08.py: {traps: [], lines: [18, 21, 26], mistake: "The next index is written i + 1 % n without brackets, so it runs off the end of the list. The perimeter is printed before the area."}
polygon/09.py: {traps: [open-fence], lines: [9, 11], mistake: "The stretch from the last post back to the first is left out of both sums."}
polygon/10.py: {traps: [absolute-terms], lines: [7], mistake: "The absolute value is taken of each cross term instead of their sum."}
polygon/11.py: {traps: [negative-area, few-digits], lines: [16, 17], mistake: "The area has no absolute value, so clockwise fields are negative. The perimeter is rounded to two decimal places."}
polygon/12.py: {traps: [], lines: [3], mistake: "The perimeter is initialised once and accumulates over all fields."}
polygon/13.py: {traps: [wrong-distance], lines: [4], mistake: "The square root is written `** 1 / 2`, which halves the squared length."}
polygon/14.py: {traps: [lost-half], lines: [13, 16], mistake: "A debug print of each pair is left in. The area is halved with floor division."}
polygon/15.java: {traps: [lost-half], lines: [23], mistake: "The area is halved with integer division."}
polygon/16.c: {traps: [open-fence], lines: [18], mistake: "The next index is written i + 1 % n, so the last post is joined to whatever follows it in the array."}
polygon/17.cpp: {traps: [few-digits], lines: [22], mistake: "The numbers are printed with cout's default six significant digits."}
polygon/18.js: {traps: [], lines: [16, 18], mistake: "It squares with ^, which is exclusive or. The perimeter is printed before the area."}
queens/01.py: {traps: [from-zero], lines: [26], mistake: "The columns are printed counting from 0."}
queens/02.py: {traps: [no-going-back], lines: [15, 16], mistake: "It takes the first safe cell of each row and never goes back, so it says impossible for boards that can be solved."}
queens/03.cpp: {traps: [], lines: [6, 25], mistake: "The used-column and used-diagonal arrays are not cleared after a board is solved."}
queens/04.py: {traps: [missed-diagonal], lines: [7, 23], mistake: "Only falling diagonals are checked, so queens may share a rising one. The answer is printed as a Python list with brackets and commas."}
queens/05.java: {traps: [blocked-shields], lines: [10], mistake: "The search for an attacking queen stops at a blocked cell, as if blocked cells stopped attacks."}
queens/06.py: {traps: [no-going-back], lines: [21], mistake: "When a queen is taken off, its rising diagonal is not released."}
queens/07.js: {traps: [every-answer], lines: [13, 20], mistake: "The search carries on after a solution is found, so every solution is printed instead of one."}
queens/08.py: {traps: [flipped-board], lines: [17, 23], mistake: "Every board smaller than 4 is called impossible, including the free 1 x 1 board. Blocked cells are looked up with the row and column swapped."}
queens/09.py: {traps: [from-zero], lines: [26], mistake: "Columns are printed counting from 0."}
queens/10.py: {traps: [no-going-back], lines: [13], mistake: "It returns the result of the first safe cell in a row and never tries the next."}
queens/11.py: {traps: [merged-diagonals], lines: [6, 21], mistake: "The falling diagonal is keyed by abs(r - c), which merges two different diagonals. The answer is printed as a Python list."}
queens/12.py: {traps: [blocked-shields], lines: [8, 9], mistake: "The scan for attacking queens stops at a blocked cell."}
queens/13.py: {traps: [], lines: [15], mistake: "Every board smaller than 4 is called impossible, including a free 1 x 1 board."}
queens/14.py: {traps: [flipped-board, every-answer], lines: [4, 8, 17], mistake: "The blocked-cell test swaps row and column. The search goes on after a solution, so every solution is printed."}
queens/15.java: {traps: [no-going-back], lines: [20], mistake: "One of the diagonal marks is not undone when a queen is taken off."}
queens/16.c: {traps: [], lines: [34, 37], mistake: "The used-column marks of a solved board are not cleared before the next board."}
queens/17.cpp: {traps: [missed-queens], lines: [25, 32], mistake: "Diagonals are checked only between neighbouring rows. It prints Impossible with a capital letter."}
queens/18.js: {traps: [missed-diagonal], lines: [5], mistake: "Only falling diagonals are checked."}
spiral/01.py: {traps: [walks-back], lines: [14, 17], mistake: "The bottom row and left column are walked without checking that any cells are left, so a last single row or column is repeated."}
spiral/02.py: {traps: [zero-as-visited], lines: [7, 10], mistake: "Visited cells are marked with 0, so a real 0 in the grid makes the walk turn."}
spiral/03.c: {traps: [], lines: [28], mistake: "No newline is printed after a grid, so all the spirals run together on one line."}
spiral/04.py: {traps: [runs-on], lines: [12, 16], mistake: "After the top row and right column it pops from rows that may already be empty, so tall or narrow grids crash."}
spiral/05.java: {traps: [], lines: [6, 11], mistake: "The direction is not set back to right for each grid."}
spiral/06.py: {traps: [middle-missing], lines: [17, 19], mistake: "The number of rings is rounded down, so the middle row, column or cell is left out when the shorter side is odd. The print is indented outside the loop over grids, so only the last grid is printed."}
spiral/07.js: {traps: [], lines: [21, 23], mistake: "Each row is split into single characters, so numbers of two digits are broken up. The numbers are joined with commas."}
spiral/08.py: {traps: [repeats-dropped], lines: [16, 30], mistake: "It remembers visited numbers instead of visited cells, so a repeated number makes the walk turn or stop."}
spiral/09.py: {traps: [walks-back], lines: [14, 17], mistake: "The bottom and left sides are walked without checking that any cells remain, so a last single row or column is repeated."}
spiral/10.py: {traps: [zero-as-visited], lines: [7, 8], mistake: "Visited cells are marked with 0, so a real 0 is taken for a visited cell."}
spiral/11.py: {traps: [runs-on], lines: [9, 12, 13], mistake: "It pops from rows that are already empty, which crashes on tall narrow grids. The left side is walked downwards instead of upwards."}
spiral/12.py: {traps: [middle-missing], lines: [16], mistake: "The number of rings is rounded down, so the middle row or column is lost when the shorter side is odd."}
spiral/13.py: {traps: [], lines: [10, 12], mistake: "Rows are split into characters after removing the spaces, so two-digit numbers are broken up."}
spiral/14.py: {traps: [], lines: [4, 15], mistake: "The rest of the grid is transposed but not reversed, so it is not rotated. The print is outside the loop, so only the last grid is printed."}
spiral/15.java: {traps: [], lines: [8, 17], mistake: "The direction is not reset to right for each grid."}
spiral/16.c: {traps: [], lines: [9, 29], mistake: "The width is read before the height. No newline is printed after a grid."}
spiral/17.cpp: {traps: [short-way-back], lines: [15], mistake: "The upward walk stops one row short, so the top cell of each left side is skipped."}
spiral/18.js: {traps: [repeats-dropped], lines: [14], mistake: "It remembers visited values instead of visited cells, so a repeated number makes it turn early."}
survivor/01.py: {traps: [axis-only], lines: [10, 11, 12], mistake: "Only upright squares are tried, never tilted ones."}
survivor/02.py: {traps: [too-slow], lines: [10], mistake: "It tries every triple of the tribe's students, which is too slow on large grids."}
survivor/03.cpp: {traps: [occupied-corner], lines: [26], mistake: "The new corner is only required not to be the tribe's own, so it may be a cell held by the other tribe."}
survivor/04.py: {traps: [side-not-area, no-square], lines: [14, 20, 21], mistake: "The area is computed by squaring a square root and truncating, so it is sometimes one too small. The best area starts at -1, so -1 is printed when no square can be made."}
survivor/05.java: {traps: [existing-square], lines: [31], mistake: "A square is accepted when at least three corners are the tribe's and none is the enemy's, so squares that are already complete count."}
survivor/06.py: {traps: [negative-index], lines: [22], mistake: "The other two corners are checked only against the bottom and right edges, so negative indices wrap round the grid."}
survivor/07.c: {traps: [], lines: [19, 30], mistake: "The tribe is read with %c and no leading space, so it gets the newline and the input goes out of step. Each square found overwrites the answer without being compared with it."}
survivor/08.py: {traps: [wrong-tribe], lines: [13, 19, 23], mistake: "The tribe to move is read but the squares are always made for k. The area is printed as a float, with a decimal point."}
survivor/09.py: {traps: [axis-only], lines: [10, 11], mistake: "Only upright squares are tried."}
survivor/10.py: {traps: [occupied-corner], lines: [14], mistake: "The fourth corner need only not hold the tribe's own student, so it may replace one of the other tribe."}
survivor/11.py: {traps: [negative-index, side-not-area], lines: [5, 8, 32], mistake: "Negative indices wrap round the grid. The area is found by squaring a square root and truncating, which can be one too small."}
survivor/12.py: {traps: [no-square], lines: [27], mistake: "It takes max of an empty set and crashes when no square can be made."}
survivor/13.py: {traps: [wrong-tribe], lines: [5, 7, 11, 13, 26], mistake: "The tribe line is read but ignored, so k always moves. Each pair of students is tried in one order and on one side only, so some squares are missed."}
survivor/14.py: {traps: [], lines: [18], mistake: "The end marker is compared as a string with the number -1, so it is treated as a grid and the program crashes with EOFError."}
survivor/15.java: {traps: [existing-square], lines: [22], mistake: "A square whose four corners are already taken by the tribe is counted."}
survivor/16.c: {traps: [], lines: [13, 15], mistake: "The best area is not reset between grids."}
survivor/17.cpp: {traps: [no-square], lines: [21, 26, 27], mistake: "The side is turned by swapping its parts with no change of sign, which gives a rhombus rather than a square. The best area starts at -1, which is printed when there is no square."}
survivor/18.js: {traps: [], lines: [16], mistake: "Each square found overwrites the answer, so the last is printed rather than the largest."}
