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
