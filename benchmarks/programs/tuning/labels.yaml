# Model-written and model-labelled.
attacks/01.c: {traps: [], mistake: "attacked cells are not cleared between boards"}
attacks/02.py: {traps: [no-blocking], mistake: "rooks and queens see through pieces, upwards only"}
attacks/03.py: {traps: [unsigned-diagonal], mistake: "no absolute values in the diagonal test"}
attacks/04.py: {traps: [swapped-attacker], mistake: "the knight alone marks itself instead of its target"}
attacks/05.py: {traps: [swapped-attacker], mistake: "safe passes the piece as the attacker"}
attacks/06.cpp: {traps: [early-return], mistake: "the diagonal check alone answers after its first cell"}
attacks/07.js: {traps: [unsigned-diagonal], mistake: "no absolute value on the column difference, so only leftward diagonals work"}
attacks/08.java: {traps: [early-return], mistake: "the between-check answers after its first cell; neighbours are right"}
attacks/09.py: {traps: [unsigned-diagonal], mistake: "no absolute values in the queen's diagonal test only"}
attacks/10.js: {traps: [swapped-attacker], mistake: "a piece is struck off when it has a target"}
attacks/11.py: {traps: [no-blocking], mistake: "rooks and queens see through pieces in rows and columns"}
attacks/12.java: {traps: [], mistake: "the column bound uses h, so it crashes or misses attacks on boards that are not square"}
attacks/13.py: {traps: [knight-sum], mistake: "knight offsets are those whose sizes add to 3"}
attacks/14.py: {traps: [early-return], mistake: "the column check alone returns in its first round, and None for neighbours"}
attacks/15.java: {traps: [king-sum], mistake: "king offsets are those whose sizes add to 1"}
attacks/16.cpp: {traps: [queen-precedence], mistake: "clear and column or row or diagonal, without parentheses"}
attacks/17.py: {traps: [], mistake: "a king attacks itself; the self-check is missing"}
attacks/18.js: {traps: [], mistake: "sliding pieces reach at most 7 cells"}
attacks/19.py: {traps: [no-blocking], mistake: "rays never stop at a piece"}
attacks/20.c: {traps: [early-return, queen-precedence], mistake: "the between-check answers after its first cell; line or diagonal and clear, without parentheses"}
attacks/21.cpp: {traps: [endpoints, king-sum], mistake: "the target counts as a blocker; king differences add to 1"}
attacks/22.py: {traps: [queen-precedence, knight-sum], mistake: "row or column or diagonal and clear, without parentheses; knight differences add to 3"}
attacks/23.py: {traps: [knight-sum], mistake: "knight differences add to 3, with only the same row ruled out"}
attacks/24.py: {traps: [], mistake: "queens are left out of the diagonal test altogether"}
attacks/25.java: {traps: [queen-precedence, unsigned-diagonal], mistake: "queen condition lacks parentheses; no absolute values in the diagonal test"}
attacks/26.py: {traps: [knight-sum, king-sum], mistake: "knight differences add to 3; king differences add to 1"}
attacks/27.py: {traps: [queen-precedence], mistake: "diagonal or straight and clear, without parentheses"}
attacks/28.cpp: {traps: [early-return], mistake: "the rightward check alone answers after its first cell"}
attacks/29.py: {traps: [], mistake: "the rows of the attacked grid are all the same list"}
attacks/30.js: {traps: [no-blocking], mistake: "only queens see through pieces"}
attacks/31.py: {traps: [endpoints], mistake: "the row check alone includes the left-hand piece"}
attacks/32.py: {traps: [king-sum], mistake: "king differences add to 1"}
attacks/33.py: {traps: [], mistake: "one knight move is listed twice and another is missing"}
attacks/34.cpp: {traps: [no-blocking], mistake: "only bishops see through pieces"}
attacks/35.java: {traps: [endpoints], mistake: "the between-check includes the target"}
attacks/36.py: {traps: [early-return], mistake: "the between-check returns in its first round, and None for neighbours"}
attacks/37.cpp: {traps: [endpoints], mistake: "the downward check alone includes the target"}
attacks/38.js: {traps: [early-return, knight-sum], mistake: "the between-check answers at its first cell, undefined for neighbours; knight differences add to 3"}
attacks/39.py: {traps: [], mistake: "leftward and upward rays stop short of index 0"}
attacks/40.py: {traps: [endpoints], mistake: "the cells between include the attacker's own"}
attacks/41.js: {traps: [], mistake: "knights repeat their jump like sliding pieces"}
attacks/42.c: {traps: [queen-precedence], mistake: "line or diagonal and clear, without parentheses"}
attacks/43.c: {traps: [], mistake: "reads w before h"}
attacks/44.py: {traps: [swapped-attacker, king-sum], mistake: "asks whether the piece attacks the enemy; king differences add to 1"}
attacks/45.cpp: {traps: [endpoints, knight-sum], mistake: "the diagonal check alone starts on the attacker; knight differences add to 3"}
attacks/46.py: {traps: [endpoints], mistake: "the diagonal check alone includes the target"}
attacks/47.py: {traps: [], mistake: "counts the attacked pieces instead of the safe ones"}
attacks/48.py: {traps: [no-blocking, king-sum], mistake: "bishops and queens see through pieces on diagonals; king differences add to 1"}
attacks/49.java: {traps: [unsigned-diagonal], mistake: "no absolute values in the bishop's directions only"}
attacks/50.py: {traps: [no-blocking, unsigned-diagonal], mistake: "columns are never checked for blockers; no absolute value on the row difference, so only upward diagonals work"}
survivor/01.py: {traps: [side-not-area], mistake: "squares a square root and truncates it"}
survivor/02.java: {traps: [side-not-area], mistake: "prints the side, rounded"}
survivor/03.py: {traps: [negative-index, existing-square], mistake: "no lower bounds, so indexes wrap; the tribe's own cells are tried as the new corner"}
survivor/04.c: {traps: [axis-only], mistake: "skips every side that is not along a row or column"}
survivor/05.py: {traps: [], mistake: "a sign is lost in the rotation, so it finds parallelograms"}
survivor/06.py: {traps: [no-square], mistake: "prints None when there is no square"}
survivor/07.py: {traps: [axis-only, side-not-area], mistake: "only upright shapes; prints the side"}
survivor/08.py: {traps: [axis-only], mistake: "tries only upright shapes"}
survivor/09.py: {traps: [], mistake: "side vectors are never negative, so the new student can be only one of the corners"}
survivor/10.cpp: {traps: [only-45], mistake: "corners are only at the corners or the midpoints of the bounding box"}
survivor/11.java: {traps: [], mistake: "keeps the last square found instead of the largest"}
survivor/12.cpp: {traps: [too-slow], mistake: "four nested loops over cells"}
survivor/13.cpp: {traps: [first-grid-only], mistake: "returns from main inside the loop"}
survivor/14.py: {traps: [], mistake: "squares touching the last row or column are missed"}
survivor/15.java: {traps: [occupied-corner], mistake: "three friends are enough, whatever is on the fourth corner"}
survivor/16.java: {traps: [occupied-corner, existing-square], mistake: "the fourth corner may be the other tribe's; four friends are accepted too"}
survivor/17.py: {traps: [negative-index], mistake: "the column has no lower bound and wraps"}
survivor/18.c: {traps: [wrong-tribe], mistake: "the far corner alone is compared with k instead of the tribe"}
survivor/19.c: {traps: [], mistake: "the best area is not reset between grids"}
survivor/20.js: {traps: [wrong-tribe, side-not-area], mistake: "takes the better of both tribes; prints the side as a decimal"}
survivor/21.py: {traps: [first-grid-only], mistake: "handles one grid"}
survivor/22.py: {traps: [existing-square], mistake: "on one side of the pair, two tribe members are accepted"}
survivor/23.js: {traps: [existing-square], mistake: "the fourth corner may be free or already of the tribe"}
survivor/24.py: {traps: [wrong-tribe, no-square], mistake: "students of both tribes count as corners; prints 1 when there is no square"}
survivor/25.c: {traps: [occupied-corner, first-grid-only], mistake: "the new student may stand on the other tribe's cell; handles one grid"}
survivor/26.cpp: {traps: [], mistake: "prints the area of the bounding box"}
survivor/27.py: {traps: [too-slow], mistake: "tries every free cell with every three students"}
survivor/28.py: {traps: [only-45], mistake: "a side must run along a row, column or diagonal"}
survivor/29.py: {traps: [only-45, no-square], mistake: "only upright and diagonal sides are tried; max of an empty set crashes when there is no square"}
survivor/30.js: {traps: [], mistake: "prints the squared diagonal, twice the area"}
survivor/31.c: {traps: [no-square], mistake: "prints -1 when there is no square"}
survivor/32.cpp: {traps: [occupied-corner], mistake: "in one of four branches the new corner may be the other tribe's"}
survivor/33.py: {traps: [negative-index], mistake: "relies on IndexError, so negative rows and columns wrap"}
survivor/34.py: {traps: [wrong-tribe], mistake: "always plays k"}
dancing/01.py: {traps: [], mistake: "the king has no diagonal moves, so K is 2"}
dancing/02.c: {traps: [king-small, knight-small], mistake: "K is always 4; N is always 2"}
dancing/03.c: {traps: [king-small], mistake: "the king's size test is true for S = 1 too"}
dancing/04.java: {traps: [first-case-only], mistake: "if instead of while"}
dancing/05.cpp: {traps: [knight-small], mistake: "N with S = 1 alone gives 2"}
dancing/06.py: {traps: [knight-small], mistake: "N with S = 2 gives 2"}
dancing/07.py: {traps: [bishop-colours, king-nine], mistake: "B is 2 from S = 2 up; K is 8, its number of neighbours"}
dancing/08.js: {traps: [bishop-diagonals], mistake: "B is 2S - 1"}
dancing/09.py: {traps: [bishop-colours], mistake: "B is always 2"}
dancing/10.py: {traps: [], mistake: "reads only the first digit of S"}
dancing/11.py: {traps: [first-case-only], mistake: "reads one line"}
dancing/12.py: {traps: [], mistake: "R is 2S - 1"}
dancing/13.py: {traps: [king-knight-letters, bishop-diagonals], mistake: "K gets the knight values, as N does; B is the number of peaceful bishops"}
dancing/14.py: {traps: [king-nine], mistake: "K is 9 from S = 2 up"}
dancing/15.py: {traps: [bishop-diagonals], mistake: "B is 2S - 2, in the branch for S above 3 only"}
dancing/16.py: {traps: [bishop-diagonals, knight-small], mistake: "B is 2S - 2; N with S = 2 gives 2"}
dancing/17.js: {traps: [], mistake: "B is half the side, rounded up"}
dancing/18.cpp: {traps: [king-nine], mistake: "K is the size of a 3 by 3 block cut to the floor"}
dancing/19.c: {traps: [], mistake: "a missing break makes N fall through to the bishop formula"}
dancing/20.py: {traps: [king-knight-letters], mistake: "K and N are swapped in the table"}
dancing/21.py: {traps: [king-small], mistake: "K is always 4"}
dancing/22.cpp: {traps: [first-case-only, bishop-colours], mistake: "reads one case; B is at most 2"}
dancing/23.java: {traps: [bishop-colours], mistake: "B is 2 from S = 2 up"}
dancing/24.js: {traps: [king-knight-letters], mistake: "K is taken for a knight, and N falls to the king formula"}
dancing/25.js: {traps: [knight-small], mistake: "N is always 2"}
dancing/26.java: {traps: [], mistake: "compares strings with ==, so every answer is S"}
attacks/51.py: {traps: [], mistake: "knight look-ups wrap round through negative indices"}
attacks/52.py: {traps: [no-blocking], mistake: "bishop rays never stop at a piece"}
attacks/53.py: {traps: [], mistake: "pieces of the same letter are taken not to attack each other"}
attacks/54.py: {traps: [queen-precedence, king-sum], mistake: "queen test has no parentheses; king is distance sum 1"}
attacks/55.c: {traps: [early-return], mistake: "the between loop returns after its first cell, 1 when there is none"}
attacks/56.py: {traps: [queen-precedence], mistake: "queen test has no parentheses"}
attacks/57.cpp: {traps: [king-sum, no-blocking], mistake: "king is distance sum 1; no slider is checked for blockers"}
attacks/58.py: {traps: [endpoints], mistake: "the column check includes the lower piece's cell"}
attacks/59.py: {traps: [no-blocking], mistake: "looking outward skips pieces that cannot attack, on diagonals only"}
attacks/60.py: {traps: [], mistake: "rays and jumps never reach row 0 or column 0"}
attacks/61.py: {traps: [], mistake: "the king is treated as a piece that slides like a queen"}
attacks/62.cpp: {traps: [], mistake: "each attack subtracts one, so a piece attacked twice is taken off twice"}
attacks/63.py: {traps: [no-blocking, knight-sum], mistake: "the queen is never checked for blockers; knight is distance sum 3"}
attacks/64.c: {traps: [], mistake: "the marks are not cleared between boards"}
attacks/65.py: {traps: [], mistake: "the knight has only the one-row, two-column jump"}
attacks/66.c: {traps: [knight-sum], mistake: "knight is distance sum 3"}
attacks/67.py: {traps: [knight-sum], mistake: "knight is distance sum 3"}
attacks/68.py: {traps: [early-return], mistake: "the diagonal check returns after its first cell, True for neighbours"}
attacks/69.cpp: {traps: [swapped-attacker], mistake: "the lambda calls hits with its arguments reversed"}
attacks/70.py: {traps: [unsigned-diagonal], mistake: "the bishop compares abs(dr) with a signed dc; the queen is right"}
attacks/71.py: {traps: [unsigned-diagonal], mistake: "only the row-minus-column diagonals are grouped"}
attacks/72.py: {traps: [endpoints], mistake: "the list of cells between includes the target"}
attacks/73.py: {traps: [no-blocking, king-sum], mistake: "the row check is left out; king is distance sum 1"}
attacks/74.py: {traps: [], mistake: "the safe counter is not reset between boards"}
attacks/75.js: {traps: [], mistake: "prints the number of attacked pieces"}
attacks/76.cpp: {traps: [endpoints], mistake: "the leftward row check starts on the attacker's cell"}
attacks/77.c: {traps: [endpoints], mistake: "the diagonal rays start on the attacker's own cell"}
attacks/78.py: {traps: [swapped-attacker], mistake: "the attacker, not the target, is removed from the safe set"}
attacks/79.js: {traps: [endpoints, swapped-attacker], mistake: "the between loop runs up to and including the target; the filter asks whether the piece attacks any other"}
attacks/80.py: {traps: [swapped-attacker], mistake: "safe passes the piece itself as the attacker"}
attacks/81.py: {traps: [endpoints, knight-sum], mistake: "the walk starts on the attacker's own cell; knight is distance sum 3"}
attacks/82.py: {traps: [no-blocking], mistake: "no ray stops at a piece"}
attacks/83.js: {traps: [knight-sum], mistake: "knight is distance sum 3"}
attacks/84.js: {traps: [swapped-attacker], mistake: "for knights only, the target's letter is tested instead of the attacker's"}
attacks/85.py: {traps: [swapped-attacker, unsigned-diagonal], mistake: "safe passes the piece itself as the attacker; diagonal is dy == dx with no absolute values"}
attacks/86.js: {traps: [early-return, king-sum], mistake: "the between flag is set from the first cell and the loop breaks; king is distance sum at most 1"}
attacks/87.py: {traps: [king-sum], mistake: "king is distance sum 1"}
attacks/88.py: {traps: [early-return], mistake: "the between loop returns on its first cell and gives None for neighbours"}
attacks/89.c: {traps: [queen-precedence, unsigned-diagonal], mistake: "queen test has no parentheses; diagonal has abs on the row difference only"}
attacks/90.java: {traps: [], mistake: "a missing break lets the rook fall through to the bishop's moves"}
attacks/91.c: {traps: [], mistake: "rays are cut off after seven steps, as on a chessboard"}
attacks/92.js: {traps: [unsigned-diagonal], mistake: "the queen's diagonal has no absolute values; the bishop is right"}
attacks/93.java: {traps: [queen-precedence], mistake: "queen test has no parentheses"}
attacks/94.cpp: {traps: [early-return], mistake: "the row check returns after its first cell"}
attacks/95.cpp: {traps: [knight-sum, swapped-attacker], mistake: "the knight is distance sum 3, after ruling out the same row but not the same column; the attacker is marked, not the target"}
attacks/96.java: {traps: [king-sum], mistake: "king is distance sum 1"}
attacks/97.java: {traps: [no-blocking], mistake: "the upward scan does not stop at a piece"}
attacks/98.java: {traps: [early-return], mistake: "the between loop returns on its first cell, false when there is none"}
attacks/99.java: {traps: [unsigned-diagonal, knight-sum], mistake: "diagonal is dr == dc with no absolute values; knight is distance sum 3"}
attacks/100.cpp: {traps: [queen-precedence], mistake: "queen test is diagonal or straight and clear, without parentheses"}
dancing/51.java: {traps: [first-case-only], mistake: "hasNext sits in an if, not a while"}
dancing/52.c: {traps: [], mistake: "the feof loop prints the last answer twice"}
dancing/53.py: {traps: [], mistake: "the rook is answered as S squared"}
dancing/54.py: {traps: [bishop-colours, knight-small], mistake: "B is 2, or 1 on a single cell; N treats only S = 1 apart"}
dancing/55.py: {traps: [bishop-diagonals, king-nine], mistake: "B is 2S - 1; K is min(S, 3) squared"}
dancing/56.js: {traps: [], mistake: "the bishop's diagonal is counted in steps, S - 1, except on the smallest floor"}
dancing/57.js: {traps: [knight-small], mistake: "the knight's bound is S < 2"}
dancing/58.cpp: {traps: [bishop-colours], mistake: "B is min(S, 2)"}
dancing/59.cpp: {traps: [king-small, knight-small], mistake: "K is always 4; N is always 2"}
dancing/60.c: {traps: [first-case-only, bishop-colours], mistake: "scanf sits in an if, not a while; B is always 2"}
dancing/61.py: {traps: [], mistake: "only the first digit of S is read"}
dancing/62.py: {traps: [bishop-diagonals], mistake: "B is 2S - 2 peaceful bishops, 1 on a single cell"}
dancing/63.java: {traps: [king-knight-letters], mistake: "K is sent to the knight's rule as well as N"}
dancing/64.c: {traps: [king-small], mistake: "the K test comes before the test for a single cell"}
dancing/65.py: {traps: [], mistake: "the knight's small case runs up to S = 3"}
dancing/66.py: {traps: [first-case-only], mistake: "reads a single line"}
dancing/67.c: {traps: [king-nine], mistake: "K is 9 whenever S > 1"}
dancing/68.cpp: {traps: [], mistake: "the king is answered as 2, like a chessboard colouring"}
dancing/69.py: {traps: [king-nine, first-case-only], mistake: "the greedy colouring keeps a whole 3 x 3 neighbourhood distinct; only the first line is taken"}
dancing/70.js: {traps: [bishop-diagonals], mistake: "B is 2S - 2"}
dancing/71.java: {traps: [bishop-diagonals, knight-small], mistake: "B is 2S - 1; N is 1 at S = 2 but 2 at S = 1"}
dancing/72.py: {traps: [knight-small], mistake: "N is always 2"}
dancing/73.py: {traps: [king-small], mistake: "K is always 4"}
dancing/74.py: {traps: [king-knight-letters], mistake: "K calls the knight's function and N the king's"}
dancing/75.py: {traps: [king-nine], mistake: "K is min(S, 3) squared"}
dancing/76.py: {traps: [bishop-colours], mistake: "B is 2 on even floors only"}
survivor/51.c: {traps: [], mistake: "the top-left corner of the square is never tried as the new student"}
survivor/52.py: {traps: [existing-square], mistake: "a complete square counts, for upright squares only"}
survivor/53.py: {traps: [], mistake: "the best area is kept from one grid to the next"}
survivor/54.py: {traps: [], mistake: "the bounding box never reaches the last row and column"}
survivor/55.py: {traps: [wrong-tribe], mistake: "takes the better of both tribes"}
survivor/56.c: {traps: [no-square], mistake: "best starts at 1"}
survivor/57.js: {traps: [axis-only], mistake: "the column step of a side is always 0 or its row step is"}
survivor/58.java: {traps: [too-slow], mistake: "for every free cell, loops over all ordered triples of students"}
survivor/59.py: {traps: [too-slow], mistake: "tries every free cell with every three students"}
survivor/60.py: {traps: [axis-only], mistake: "only side vectors with no tilt are tried"}
survivor/61.c: {traps: [occupied-corner], mistake: "in one of the two orientations of a pair, the new corner need only not be the tribe's"}
survivor/62.py: {traps: [side-not-area], mistake: "upright squares give their side, tilted ones their area"}
survivor/63.c: {traps: [only-45, existing-square], mistake: "only side vectors that are upright or have equal parts; three or more of the tribe with no rival is accepted"}
survivor/64.js: {traps: [existing-square, negative-index], mistake: "the new corner may be any cell that is not the rival's; cells are read with at(), which wraps below 0"}
survivor/65.c: {traps: [first-grid-only], mistake: "the size is read in an if, not a while"}
survivor/66.js: {traps: [first-grid-only], mistake: "only the first grid is sliced from the input"}
survivor/67.c: {traps: [wrong-tribe], mistake: "the first corner is always looked for among k"}
survivor/68.py: {traps: [axis-only, occupied-corner], mistake: "only upright squares are searched; the fourth corner may be any cell that is not the tribe's"}
survivor/69.py: {traps: [existing-square], mistake: "four of the tribe are accepted too"}
survivor/70.cpp: {traps: [side-not-area], mistake: "prints the side as a real number"}
survivor/71.py: {traps: [only-45], mistake: "the offset in the bounding box is 0 or half of it"}
survivor/72.py: {traps: [negative-index], mistake: "relies on IndexError, so indices below 0 wrap"}
survivor/73.py: {traps: [occupied-corner], mistake: "the free mask holds every cell that is not the tribe's"}
survivor/74.cpp: {traps: [axis-only, first-grid-only], mistake: "a side must lie along a row or a column; returns at the end of the first pass of the loop"}
survivor/75.java: {traps: [only-45], mistake: "a diagonal of the square must be straight or at 45 degrees"}
survivor/76.py: {traps: [side-not-area, wrong-tribe], mistake: "the area is the float side squared and truncated; the tribe is always k"}
survivor/77.java: {traps: [occupied-corner, wrong-tribe], mistake: "the new corner need only not be the tribe's; the tribe is compared with == on strings, so d always moves"}
survivor/78.cpp: {traps: [], mistake: "each square found overwrites the answer, with no maximum"}
survivor/79.py: {traps: [first-grid-only, no-square], mistake: "there is no loop over grids; best starts at -1"}
survivor/80.py: {traps: [negative-index], mistake: "rows are checked for being below 0, columns are not"}
survivor/81.py: {traps: [], mistake: "the area is that of the upright bounding box"}
survivor/82.js: {traps: [], mistake: "the side vector is limited to half the grid"}
survivor/83.java: {traps: [], mistake: "halves the coordinates without checking that they are even"}
survivor/84.py: {traps: [no-square], mistake: "prints None when nothing is found"}
