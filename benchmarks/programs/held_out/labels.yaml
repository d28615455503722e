# Model-written and model-labelled.
attacks/01.py: {traps: [], mistake: "knight look-ups wrap round through negative indices"}
attacks/02.py: {traps: [no-blocking], mistake: "bishop rays never stop at a piece"}
attacks/03.py: {traps: [], mistake: "pieces of the same letter are taken not to attack each other"}
attacks/04.py: {traps: [queen-precedence, king-sum], mistake: "queen test has no parentheses; king is distance sum 1"}
attacks/05.c: {traps: [early-return], mistake: "the between loop returns after its first cell, 1 when there is none"}
attacks/06.py: {traps: [queen-precedence], mistake: "queen test has no parentheses"}
attacks/07.cpp: {traps: [king-sum, no-blocking], mistake: "king is distance sum 1; no slider is checked for blockers"}
attacks/08.py: {traps: [endpoints], mistake: "the column check includes the lower piece's cell"}
attacks/09.py: {traps: [no-blocking], mistake: "looking outward skips pieces that cannot attack, on diagonals only"}
attacks/10.py: {traps: [], mistake: "rays and jumps never reach row 0 or column 0"}
attacks/11.py: {traps: [], mistake: "the king is treated as a piece that slides like a queen"}
attacks/12.cpp: {traps: [], mistake: "each attack subtracts one, so a piece attacked twice is taken off twice"}
attacks/13.py: {traps: [no-blocking, knight-sum], mistake: "the queen is never checked for blockers; knight is distance sum 3"}
attacks/14.c: {traps: [], mistake: "the marks are not cleared between boards"}
attacks/15.py: {traps: [], mistake: "the knight has only the one-row, two-column jump"}
attacks/16.c: {traps: [knight-sum], mistake: "knight is distance sum 3"}
attacks/17.py: {traps: [knight-sum], mistake: "knight is distance sum 3"}
attacks/18.py: {traps: [early-return], mistake: "the diagonal check returns after its first cell, True for neighbours"}
attacks/19.cpp: {traps: [swapped-attacker], mistake: "the lambda calls hits with its arguments reversed"}
attacks/20.py: {traps: [unsigned-diagonal], mistake: "the bishop compares abs(dr) with a signed dc; the queen is right"}
attacks/21.py: {traps: [unsigned-diagonal], mistake: "only the row-minus-column diagonals are grouped"}
attacks/22.py: {traps: [endpoints], mistake: "the list of cells between includes the target"}
attacks/23.py: {traps: [no-blocking, king-sum], mistake: "the row check is left out; king is distance sum 1"}
attacks/24.py: {traps: [], mistake: "the safe counter is not reset between boards"}
attacks/25.js: {traps: [], mistake: "prints the number of attacked pieces"}
attacks/26.cpp: {traps: [endpoints], mistake: "the leftward row check starts on the attacker's cell"}
attacks/27.c: {traps: [endpoints], mistake: "the diagonal rays start on the attacker's own cell"}
attacks/28.py: {traps: [swapped-attacker], mistake: "the attacker, not the target, is removed from the safe set"}
attacks/29.js: {traps: [endpoints, swapped-attacker], mistake: "the between loop runs up to and including the target; the filter asks whether the piece attacks any other"}
attacks/30.py: {traps: [swapped-attacker], mistake: "safe passes the piece itself as the attacker"}
attacks/31.py: {traps: [endpoints, knight-sum], mistake: "the walk starts on the attacker's own cell; knight is distance sum 3"}
attacks/32.py: {traps: [no-blocking], mistake: "no ray stops at a piece"}
attacks/33.js: {traps: [knight-sum], mistake: "knight is distance sum 3"}
attacks/34.js: {traps: [swapped-attacker], mistake: "for knights only, the target's letter is tested instead of the attacker's"}
attacks/35.py: {traps: [swapped-attacker, unsigned-diagonal], mistake: "safe passes the piece itself as the attacker; diagonal is dy == dx with no absolute values"}
attacks/36.js: {traps: [early-return, king-sum], mistake: "the between flag is set from the first cell and the loop breaks; king is distance sum at most 1"}
attacks/37.py: {traps: [king-sum], mistake: "king is distance sum 1"}
attacks/38.py: {traps: [early-return], mistake: "the between loop returns on its first cell and gives None for neighbours"}
attacks/39.c: {traps: [queen-precedence, unsigned-diagonal], mistake: "queen test has no parentheses; diagonal has abs on the row difference only"}
attacks/40.java: {traps: [], mistake: "a missing break lets the rook fall through to the bishop's moves"}
attacks/41.c: {traps: [], mistake: "rays are cut off after seven steps, as on a chessboard"}
attacks/42.js: {traps: [unsigned-diagonal], mistake: "the queen's diagonal has no absolute values; the bishop is right"}
attacks/43.java: {traps: [queen-precedence], mistake: "queen test has no parentheses"}
attacks/44.cpp: {traps: [early-return], mistake: "the row check returns after its first cell"}
attacks/45.cpp: {traps: [knight-sum, swapped-attacker], mistake: "the knight is distance sum 3, after ruling out the same row but not the same column; the attacker is marked, not the target"}
attacks/46.java: {traps: [king-sum], mistake: "king is distance sum 1"}
attacks/47.java: {traps: [no-blocking], mistake: "the upward scan does not stop at a piece"}
attacks/48.java: {traps: [early-return], mistake: "the between loop returns on its first cell, false when there is none"}
attacks/49.java: {traps: [unsigned-diagonal, knight-sum], mistake: "diagonal is dr == dc with no absolute values; knight is distance sum 3"}
attacks/50.cpp: {traps: [queen-precedence], mistake: "queen test is diagonal or straight and clear, without parentheses"}
dancing/01.java: {traps: [first-case-only], mistake: "hasNext sits in an if, not a while"}
dancing/02.c: {traps: [], mistake: "the feof loop prints the last answer twice"}
dancing/03.py: {traps: [], mistake: "the rook is answered as S squared"}
dancing/04.py: {traps: [bishop-colours, knight-small], mistake: "B is 2, or 1 on a single cell; N treats only S = 1 apart"}
dancing/05.py: {traps: [bishop-diagonals, king-nine], mistake: "B is 2S - 1; K is min(S, 3) squared"}
dancing/06.js: {traps: [], mistake: "the bishop's diagonal is counted in steps, S - 1, except on the smallest floor"}
dancing/07.js: {traps: [knight-small], mistake: "the knight's bound is S < 2"}
dancing/08.cpp: {traps: [bishop-colours], mistake: "B is min(S, 2)"}
dancing/09.cpp: {traps: [king-small, knight-small], mistake: "K is always 4; N is always 2"}
dancing/10.c: {traps: [first-case-only, bishop-colours], mistake: "scanf sits in an if, not a while; B is always 2"}
dancing/11.py: {traps: [], mistake: "only the first digit of S is read"}
dancing/12.py: {traps: [bishop-diagonals], mistake: "B is 2S - 2 peaceful bishops, 1 on a single cell"}
dancing/13.java: {traps: [king-knight-letters], mistake: "K is sent to the knight's rule as well as N"}
dancing/14.c: {traps: [king-small], mistake: "the K test comes before the test for a single cell"}
dancing/15.py: {traps: [], mistake: "the knight's small case runs up to S = 3"}
dancing/16.py: {traps: [first-case-only], mistake: "reads a single line"}
dancing/17.c: {traps: [king-nine], mistake: "K is 9 whenever S > 1"}
dancing/18.cpp: {traps: [], mistake: "the king is answered as 2, like a chessboard colouring"}
dancing/19.py: {traps: [king-nine, first-case-only], mistake: "the greedy colouring keeps a whole 3 x 3 neighbourhood distinct; only the first line is taken"}
dancing/20.js: {traps: [bishop-diagonals], mistake: "B is 2S - 2"}
dancing/21.java: {traps: [bishop-diagonals, knight-small], mistake: "B is 2S - 1; N is 1 at S = 2 but 2 at S = 1"}
dancing/22.py: {traps: [knight-small], mistake: "N is always 2"}
dancing/23.py: {traps: [king-small], mistake: "K is always 4"}
dancing/24.py: {traps: [king-knight-letters], mistake: "K calls the knight's function and N the king's"}
dancing/25.py: {traps: [king-nine], mistake: "K is min(S, 3) squared"}
dancing/26.py: {traps: [bishop-colours], mistake: "B is 2 on even floors only"}
survivor/01.c: {traps: [], mistake: "the top-left corner of the square is never tried as the new student"}
survivor/02.py: {traps: [existing-square], mistake: "a complete square counts, for upright squares only"}
survivor/03.py: {traps: [], mistake: "the best area is kept from one grid to the next"}
survivor/04.py: {traps: [], mistake: "the bounding box never reaches the last row and column"}
survivor/05.py: {traps: [wrong-tribe], mistake: "takes the better of both tribes"}
survivor/06.c: {traps: [no-square], mistake: "best starts at 1"}
survivor/07.js: {traps: [axis-only], mistake: "the column step of a side is always 0 or its row step is"}
survivor/08.java: {traps: [too-slow], mistake: "for every free cell, loops over all ordered triples of students"}
survivor/09.py: {traps: [too-slow], mistake: "tries every free cell with every three students"}
survivor/10.py: {traps: [axis-only], mistake: "only side vectors with no tilt are tried"}
survivor/11.c: {traps: [occupied-corner], mistake: "in one of the two orientations of a pair, the new corner need only not be the tribe's"}
survivor/12.py: {traps: [side-not-area], mistake: "upright squares give their side, tilted ones their area"}
survivor/13.c: {traps: [only-45, existing-square], mistake: "only side vectors that are upright or have equal parts; three or more of the tribe with no rival is accepted"}
survivor/14.js: {traps: [existing-square, negative-index], mistake: "the new corner may be any cell that is not the rival's; cells are read with at(), which wraps below 0"}
survivor/15.c: {traps: [first-grid-only], mistake: "the size is read in an if, not a while"}
survivor/16.js: {traps: [first-grid-only], mistake: "only the first grid is sliced from the input"}
survivor/17.c: {traps: [wrong-tribe], mistake: "the first corner is always looked for among k"}
survivor/18.py: {traps: [axis-only, occupied-corner], mistake: "only upright squares are searched; the fourth corner may be any cell that is not the tribe's"}
survivor/19.py: {traps: [existing-square], mistake: "four of the tribe are accepted too"}
survivor/20.cpp: {traps: [side-not-area], mistake: "prints the side as a real number"}
survivor/21.py: {traps: [only-45], mistake: "the offset in the bounding box is 0 or half of it"}
survivor/22.py: {traps: [negative-index], mistake: "relies on IndexError, so indices below 0 wrap"}
survivor/23.py: {traps: [occupied-corner], mistake: "the free mask holds every cell that is not the tribe's"}
survivor/24.cpp: {traps: [axis-only, first-grid-only], mistake: "a side must lie along a row or a column; returns at the end of the first pass of the loop"}
survivor/25.java: {traps: [only-45], mistake: "a diagonal of the square must be straight or at 45 degrees"}
survivor/26.py: {traps: [side-not-area, wrong-tribe], mistake: "the area is the float side squared and truncated; the tribe is always k"}
survivor/27.java: {traps: [occupied-corner, wrong-tribe], mistake: "the new corner need only not be the tribe's; the tribe is compared with == on strings, so d always moves"}
survivor/28.cpp: {traps: [], mistake: "each square found overwrites the answer, with no maximum"}
survivor/29.py: {traps: [first-grid-only, no-square], mistake: "there is no loop over grids; best starts at -1"}
survivor/30.py: {traps: [negative-index], mistake: "rows are checked for being below 0, columns are not"}
survivor/31.py: {traps: [], mistake: "the area is that of the upright bounding box"}
survivor/32.js: {traps: [], mistake: "the side vector is limited to half the grid"}
survivor/33.java: {traps: [], mistake: "halves the coordinates without checking that they are even"}
survivor/34.py: {traps: [no-square], mistake: "prints None when nothing is found"}
