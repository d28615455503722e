# Model-written and model-labelled.
attacks/01.py: {traps: [early-return], mistake: "diagonal check answers after its first cell; diagonals only"}
attacks/02.cpp: {traps: [queen-precedence, knight-sum], mistake: "queen condition has no parentheses; knight is sum 3"}
attacks/03.py: {traps: [], mistake: "list is aliased, so attacked pieces are removed during the loop and no longer attack"}
attacks/04.java: {traps: [no-blocking], mistake: "queens have no between-check"}
attacks/05.py: {traps: [knight-sum, king-sum], mistake: "knight is sum 3; king is sum 1"}
attacks/06.py: {traps: [early-return], mistake: "blocked() returns after its first cell; None for neighbours happens to mean free"}
attacks/07.java: {traps: [king-sum], mistake: "king differences add to 1"}
attacks/08.java: {traps: [endpoints, king-sum], mistake: "between loop reaches the target; king is sum 1"}
attacks/09.py: {traps: [unsigned-diagonal], mistake: "column difference has no abs, so leftward diagonals are lost"}
attacks/10.py: {traps: [queen-precedence, king-sum], mistake: "queen condition has no parentheses; king is sum 1"}
attacks/11.js: {traps: [early-return, knight-sum], mistake: "between-check returns its first cell, undefined when adjacent; knight is sum 3"}
attacks/12.js: {traps: [endpoints], mistake: "diagonals only: the slice keeps the target's cell"}
attacks/13.c: {traps: [queen-precedence], mistake: "queen's || and && not parenthesised"}
attacks/14.c: {traps: [endpoints], mistake: "between walk starts on the attacker's own cell"}
attacks/15.py: {traps: [queen-precedence], mistake: "queen condition has no parentheses"}
attacks/16.py: {traps: [king-sum, endpoints], mistake: "king is Manhattan distance 1; row scan includes the left piece"}
attacks/17.py: {traps: [unsigned-diagonal, knight-sum], mistake: "diagonal test has no abs; knight is sum 3"}
attacks/18.py: {traps: [], mistake: "bounds test uses 0 <, so kings and knights in the first row or column never attack"}
attacks/19.c: {traps: [], mistake: "king slides like a queen"}
attacks/20.cpp: {traps: [early-return], mistake: "between-check returns in both branches of its first cell"}
attacks/21.py: {traps: [no-blocking], mistake: "rays never stop at a piece"}
attacks/22.cpp: {traps: [], mistake: "inner loop starts at i+1, so only later pieces can be attacked"}
attacks/23.py: {traps: [endpoints], mistake: "path includes the target's cell"}
attacks/24.py: {traps: [swapped-attacker], mistake: "knights only: the knight is marked instead of its target"}
attacks/25.py: {traps: [no-blocking], mistake: "rooks have no between-check"}
attacks/26.cpp: {traps: [unsigned-diagonal], mistake: "abs wraps the comparison, so anti-diagonals are lost"}
attacks/27.java: {traps: [], mistake: "self-skip uses ||, which skips the whole row and column"}
attacks/28.py: {traps: [knight-sum], mistake: "knight differences add to 3"}
attacks/29.py: {traps: [endpoints], mistake: "row scan starts on the left piece's own cell; rows only"}
attacks/30.py: {traps: [unsigned-diagonal], mistake: "queen only: row difference has no abs, so upward diagonals are lost"}
attacks/31.js: {traps: [swapped-attacker], mistake: "counts pieces that attack nobody"}
attacks/32.py: {traps: [], mistake: "queen left out of the diagonal look-up"}
attacks/33.py: {traps: [king-sum], mistake: "king is Manhattan distance 1"}
attacks/34.py: {traps: [], mistake: "diagonal key is abs(r-c), which merges mirror diagonals"}
attacks/35.py: {traps: [no-blocking], mistake: "rooks and queens see through pieces in columns only"}
attacks/36.py: {traps: [early-return], mistake: "between-check returns after its first cell, None when adjacent"}
attacks/37.py: {traps: [knight-sum], mistake: "knight is sum 3"}
attacks/38.c: {traps: [], mistake: "memset counts bytes, so lower rows keep marks from earlier boards"}
attacks/39.js: {traps: [unsigned-diagonal, queen-precedence], mistake: "diagonal test has no abs; queen condition has no parentheses"}
attacks/40.py: {traps: [], mistake: "king attacks when either difference is 1"}
attacks/41.py: {traps: [endpoints, knight-sum], mistake: "diagonal check starts on the attacker; knight is sum 3"}
attacks/42.cpp: {traps: [unsigned-diagonal], mistake: "bishop only: signed differences compared"}
attacks/43.cpp: {traps: [unsigned-diagonal, swapped-attacker], mistake: "abs wraps the comparison, losing anti-diagonals; attacker and target swapped"}
attacks/44.js: {traps: [early-return], mistake: "between-check returns its first cell, undefined when adjacent"}
attacks/45.py: {traps: [queen-precedence], mistake: "queen's three-way or is not parenthesised"}
attacks/46.py: {traps: [swapped-attacker], mistake: "marks the attacker instead of the piece it hits"}
attacks/47.py: {traps: [], mistake: "knight table repeats one jump and lacks (-2,-1)"}
attacks/48.py: {traps: [king-sum], mistake: "king sums the differences instead of taking their maximum"}
attacks/49.c: {traps: [swapped-attacker], mistake: "arguments of attacks swapped"}
attacks/50.py: {traps: [no-blocking, king-sum], mistake: "bishops see through pieces; king is sum 1"}
dancing/01.c: {traps: [knight-small], mistake: "knight is always 2"}
dancing/02.py: {traps: [knight-small], mistake: "knight special case covers S=1 but not S=2"}
dancing/03.py: {traps: [king-nine], mistake: "king is the 3x3 neighbourhood clipped to the board"}
dancing/04.py: {traps: [first-case-only], mistake: "if instead of while: only the first pair"}
dancing/05.py: {traps: [], mistake: "rook is 2S-1, the cells in its row and column"}
dancing/06.py: {traps: [knight-small, bishop-diagonals], mistake: "knight always 2; bishop is 2S-2"}
dancing/07.py: {traps: [first-case-only], mistake: "reads one line with input()"}
dancing/08.c: {traps: [knight-small, bishop-colours], mistake: "knight always 2; bishop is 2 above S=1"}
dancing/09.cpp: {traps: [bishop-diagonals], mistake: "bishop is the number of peaceful bishops"}
dancing/10.java: {traps: [king-small, first-case-only], mistake: "king always 4; reads only the first line"}
dancing/11.py: {traps: [king-nine], mistake: "king is 8, its number of neighbours, for S above 1"}
dancing/12.py: {traps: [king-knight-letters], mistake: "king and knight letters swapped"}
dancing/13.py: {traps: [king-small], mistake: "king is always 4"}
dancing/14.py: {traps: [king-small, bishop-colours], mistake: "king always 4; bishop always 2"}
dancing/15.js: {traps: [king-nine], mistake: "king is 9 above S=1"}
dancing/16.java: {traps: [bishop-colours], mistake: "bishop is always 2"}
dancing/17.py: {traps: [], mistake: "bishop rounded down to an even number"}
dancing/18.py: {traps: [bishop-colours], mistake: "bishop is 2 for every S above 1"}
dancing/19.js: {traps: [], mistake: "king answered as the number of peaceful kings above S=2"}
dancing/20.c: {traps: [], mistake: "missing break: king falls into the rook case"}
dancing/21.py: {traps: [], mistake: "compares the size as a string, so 10..29 and the like count as small for N"}
dancing/22.cpp: {traps: [king-knight-letters, bishop-diagonals], mistake: "K and N swapped; bishop is 2S-2"}
dancing/23.py: {traps: [bishop-diagonals], mistake: "bishop is 2S-1"}
dancing/24.py: {traps: [king-nine, first-case-only], mistake: "king is 9; reads only one line"}
dancing/25.py: {traps: [king-knight-letters], mistake: "N is handled by the king's branch; one direction only"}
dancing/26.cpp: {traps: [king-small], mistake: "king has no S=1 case"}
survivor/01.py: {traps: [too-slow], mistake: "tries every free cell with every three students"}
survivor/02.py: {traps: [], mistake: "best area is not reset between grids"}
survivor/03.cpp: {traps: [occupied-corner, no-square], mistake: "fourth corner may be the other tribe's; best starts at 1"}
survivor/04.py: {traps: [occupied-corner, side-not-area], mistake: "fourth corner not checked for being free; prints the rounded side"}
survivor/05.java: {traps: [too-slow], mistake: "four nested loops over free cells and students"}
survivor/06.py: {traps: [negative-index], mistake: "negative columns wrap; rows are checked"}
survivor/07.java: {traps: [], mistake: "keeps the last square found at each cell, not the largest"}
survivor/08.py: {traps: [first-grid-only], mistake: "returns from inside the grid loop"}
survivor/09.py: {traps: [axis-only], mistake: "only upright squares are searched"}
survivor/10.py: {traps: [existing-square, only-45], mistake: "own cells count as free; only upright and 45-degree sides"}
survivor/11.py: {traps: [existing-square], mistake: "complete squares count in the upright search only"}
survivor/12.py: {traps: [no-square], mistake: "prints -1 when there is no square"}
survivor/13.c: {traps: [axis-only], mistake: "only pairs in one row or column are used as sides"}
survivor/14.js: {traps: [wrong-tribe], mistake: "any student counts as the mover's"}
survivor/15.c: {traps: [occupied-corner], mistake: "the other tribe's cell is accepted at the left corner only"}
survivor/16.py: {traps: [only-45], mistake: "only the box itself and its midpoint diamond"}
survivor/17.py: {traps: [wrong-tribe], mistake: "always plays k"}
survivor/18.cpp: {traps: [existing-square], mistake: "the fourth corner may already be the tribe's"}
survivor/19.js: {traps: [axis-only, wrong-tribe], mistake: "only upright squares; any student counts as the mover's"}
survivor/20.c: {traps: [first-grid-only], mistake: "handles only the first grid"}
survivor/21.py: {traps: [existing-square, first-grid-only], mistake: "four own corners accepted; if instead of while over grids"}
survivor/22.py: {traps: [], mistake: "area is the bounding box of the square"}
survivor/23.c: {traps: [], mistake: "row bound is one short, so squares touching the last row are missed"}
survivor/24.py: {traps: [negative-index], mistake: "relies on IndexError, so negative rows and columns wrap"}
survivor/25.java: {traps: [only-45], mistake: "only the eight compass directions"}
survivor/26.py: {traps: [occupied-corner], mistake: "any cell not of the tribe counts as free"}
survivor/27.c: {traps: [], mistake: "cells outside the grid are treated as free"}
survivor/28.py: {traps: [], mistake: "accepts two students and two free cells"}
survivor/29.py: {traps: [negative-index, wrong-tribe], mistake: "the left corner's column can go negative and wrap; either tribe accepted"}
survivor/30.py: {traps: [side-not-area], mistake: "area is int(sqrt(d)**2), sometimes one too small"}
survivor/31.py: {traps: [], mistake: "box sizes stop at 2, so squares of area 1 are missed"}
survivor/32.cpp: {traps: [side-not-area], mistake: "prints the side as a real number"}
survivor/33.js: {traps: [axis-only, side-not-area], mistake: "only upright squares; prints the side"}
survivor/34.py: {traps: [no-square], mistake: "prints None when there is no square"}
attacks/51.py: {traps: [queen-precedence, king-sum], mistake: "queen is straight or diagonal and clear, without parentheses; and king attacks when the differences add to 1"}
attacks/52.py: {traps: [swapped-attacker], mistake: "marks the attacker rather than the target"}
attacks/53.js: {traps: [queen-precedence, no-blocking], mistake: "queen is line || diag && clear, without parentheses; and bishops never check the path; only bishops"}
attacks/54.py: {traps: [], mistake: "one knight jump is listed twice and (-2, 1) is missing"}
attacks/55.py: {traps: [no-blocking], mistake: "no piece is ever blocked"}
attacks/56.py: {traps: [knight-sum, king-sum], mistake: "knight attacks when the differences add to 3; and king attacks when the differences add to 1"}
attacks/57.js: {traps: [], mistake: "the bounds test uses > 0, so the first row and column are never attacked"}
attacks/58.py: {traps: [endpoints], mistake: "the between-scan runs on to the target's own cell"}
attacks/59.js: {traps: [queen-precedence], mistake: "queen is line || diag && clear, without parentheses"}
attacks/60.py: {traps: [endpoints, king-sum], mistake: "the column slice takes in the lower piece's own cell; only columns; and king attacks when the differences add to 1"}
attacks/61.py: {traps: [no-blocking], mistake: "the rook's rays do not stop at a piece; only rooks"}
attacks/62.c: {traps: [early-return, queen-precedence], mistake: "the between-check returns on its first cell, true for neighbours; and queen is straight || diagonal && clear, without parentheses"}
attacks/63.c: {traps: [king-sum], mistake: "the king's cells are those whose offsets add to 1"}
attacks/64.py: {traps: [unsigned-diagonal], mistake: "the queen's diagonal test has no abs; only queens"}
attacks/65.js: {traps: [knight-sum], mistake: "knight cells are those whose offsets add to 3"}
attacks/66.py: {traps: [no-blocking, knight-sum], mistake: "the queen never checks the path; only queens; and knight attacks when the differences add to 3"}
attacks/67.cpp: {traps: [no-blocking], mistake: "the column check is missing; only columns"}
attacks/68.cpp: {traps: [swapped-attacker], mistake: "the knight branch flags the knight itself instead of its target; only knights"}
attacks/69.py: {traps: [endpoints], mistake: "the row slice starts on the left piece's own cell; only rows"}
attacks/70.py: {traps: [swapped-attacker, knight-sum], mistake: "counts pieces that attack nobody; and knight attacks when the differences add to 3"}
attacks/71.cpp: {traps: [], mistake: "subtracts once per attacking pair, so a piece attacked twice counts twice"}
attacks/72.py: {traps: [king-sum], mistake: "king attacks when the differences add to 1"}
attacks/73.java: {traps: [], mistake: "a missing break lets the knight case fall into the king case"}
attacks/74.cpp: {traps: [unsigned-diagonal], mistake: "abs is missing on the row difference, so upward diagonals are lost"}
attacks/75.c: {traps: [], mistake: "attacked pieces are erased at once, so they no longer attack or block"}
attacks/76.py: {traps: [], mistake: "rays stop after 7 steps, as on an 8x8 board"}
attacks/77.py: {traps: [], mistake: "the count is not reset between boards"}
attacks/78.py: {traps: [], mistake: "pieces of the same letter are skipped as if they were the piece itself"}
attacks/79.java: {traps: [early-return], mistake: "the straight walk answers after one cell; only rows and columns"}
attacks/80.py: {traps: [no-blocking], mistake: "looking along rows and columns passes over pieces that are not R or Q; only straight lines"}
attacks/81.py: {traps: [], mistake: "knight look-ups rely on IndexError, so negative indices wrap round the board"}
attacks/82.py: {traps: [knight-sum], mistake: "knight attacks when the differences add to 3"}
attacks/83.java: {traps: [unsigned-diagonal, king-sum], mistake: "diagonal test has no abs, losing anti-diagonals; and king attacks when the differences add to 1"}
attacks/84.py: {traps: [early-return], mistake: "the column scan answers after its first cell, True when there is none; only columns"}
attacks/85.py: {traps: [endpoints], mistake: "the bishop's between-scan starts on its own cell; only bishops"}
attacks/86.cpp: {traps: [king-sum, queen-precedence], mistake: "king attacks when the differences add to 1; and queen is row || column || diagonal && open, without parentheses"}
attacks/87.py: {traps: [early-return], mistake: "the diagonal scan returns in its first pass, None for neighbours; only diagonals"}
attacks/88.java: {traps: [endpoints], mistake: "the diagonal walk tests the attacker's own cell; only diagonals"}
attacks/89.py: {traps: [queen-precedence], mistake: "queen is line or diagonal and clear, without parentheses"}
attacks/90.py: {traps: [unsigned-diagonal], mistake: "bishop test lacks abs on the column difference, losing leftward diagonals; only bishops"}
attacks/91.py: {traps: [], mistake: "the look-out along diagonals forgets the queen"}
attacks/92.java: {traps: [knight-sum], mistake: "knight attacks when the differences add to 3"}
attacks/93.c: {traps: [queen-precedence], mistake: "queen is straight || diagonal && clear, without parentheses"}
attacks/94.py: {traps: [early-return, unsigned-diagonal], mistake: "the rook's row scan breaks after its first cell; only rooks in rows; and the queen's diagonal test has no abs; only queens"}
attacks/95.c: {traps: [early-return], mistake: "the between-check returns on its first cell, true for neighbours"}
attacks/96.py: {traps: [unsigned-diagonal, knight-sum], mistake: "the diagonal test compares signed differences, losing anti-diagonals; and knight attacks when the differences add to 3"}
attacks/97.py: {traps: [early-return], mistake: "the path check returns on its first cell, and None for neighbours"}
attacks/98.py: {traps: [swapped-attacker], mistake: "arguments of attacks are swapped, so it counts pieces that attack nobody"}
attacks/99.cpp: {traps: [endpoints, knight-sum], mistake: "the between test uses <= and counts the two pieces themselves; and knight attacks when the differences add to 3"}
attacks/100.py: {traps: [no-blocking], mistake: "the bishop's rays do not stop at a piece; only bishops"}
dancing/51.js: {traps: [knight-small], mistake: "N is 2 always"}
dancing/52.js: {traps: [], mistake: "only the first digit of S is read"}
dancing/53.py: {traps: [], mistake: "sizes are compared as strings, so sizes such as 10 to 19 count as small for the knight"}
dancing/54.py: {traps: [first-case-only, king-small], mistake: "reads one line only; and K is always 4"}
dancing/55.java: {traps: [king-knight-letters, first-case-only], mistake: "K is treated as the knight and N as the king; and a return inside the loop ends it after one case"}
dancing/56.py: {traps: [knight-small], mistake: "N is 1 for S = 1 only, so 2 N gives 2"}
dancing/57.py: {traps: [], mistake: "R answered as S*S"}
dancing/58.js: {traps: [king-small], mistake: "K with S = 1 gives 4, because a string is compared with === to a number"}
dancing/59.cpp: {traps: [king-nine], mistake: "K answered as 9 from S = 3 up"}
dancing/60.py: {traps: [king-knight-letters], mistake: "the general branch (S above 3) only has K and N the wrong way round"}
dancing/61.py: {traps: [first-case-only], mistake: "reads one line only"}
dancing/62.c: {traps: [king-small], mistake: "K is always 4"}
dancing/63.c: {traps: [], mistake: "B answered as half the side, rounded up"}
dancing/64.py: {traps: [king-small], mistake: "K is always 4"}
dancing/65.py: {traps: [bishop-colours], mistake: "B answered as 2 always"}
dancing/66.java: {traps: [bishop-colours], mistake: "B answered as 2 above S = 1"}
dancing/67.py: {traps: [king-nine], mistake: "K answered as min(S, 3) squared"}
dancing/68.py: {traps: [bishop-diagonals], mistake: "B answered as 2S-2 peaceful bishops, in the general branch only"}
dancing/69.cpp: {traps: [knight-small, bishop-diagonals], mistake: "N is always 2; and B answered as 2S-2 peaceful bishops (1 for S = 1)"}
dancing/70.py: {traps: [knight-small, bishop-colours], mistake: "the small-board table has 2 N as 2; only that entry; and B answered as 2 in the general branch only (S above 3)"}
dancing/71.c: {traps: [first-case-only], mistake: "if instead of while, so one case is read"}
dancing/72.py: {traps: [bishop-diagonals], mistake: "B answered as the 2S-1 diagonals"}
dancing/73.py: {traps: [], mistake: "the knight threshold is right but large boards give 3 teams"}
dancing/74.py: {traps: [bishop-colours, king-nine], mistake: "B answered as 2 (1 for S = 1); and K answered as 9 (1 for S = 1)"}
dancing/75.cpp: {traps: [], mistake: "loops on eof(), so the last answer is printed twice"}
dancing/76.py: {traps: [king-knight-letters], mistake: "the king and knight functions are under each other's letters"}
survivor/51.py: {traps: [axis-only, side-not-area], mistake: "only upright side vectors are tried; and prints the side, rounded down"}
survivor/52.py: {traps: [occupied-corner], mistake: "of the two cases, only the first accepts the other tribe's cell as the new corner"}
survivor/53.py: {traps: [only-45, existing-square], mistake: "only upright squares and diamonds are searched; and four own corners also count, in both searches"}
survivor/54.cpp: {traps: [side-not-area], mistake: "prints the side as a real number"}
survivor/55.js: {traps: [], mistake: "prints the squared diagonal, twice the area"}
survivor/56.js: {traps: [axis-only], mistake: "only diagonals of upright squares are accepted"}
survivor/57.py: {traps: [side-not-area], mistake: "area is a square root squared and truncated"}
survivor/58.c: {traps: [axis-only, no-square], mistake: "the side vector is always along a row or column; and best starts at 1"}
survivor/59.py: {traps: [first-grid-only], mistake: "a break at the end of the loop body stops after one grid"}
survivor/60.py: {traps: [negative-index], mistake: "the last corner's column alone has no lower bound, so only it wraps"}
survivor/61.py: {traps: [no-square], mistake: "best starts at -1 and is printed when no square exists"}
survivor/62.py: {traps: [only-45], mistake: "only upright squares and diamonds are searched"}
survivor/63.cpp: {traps: [existing-square], mistake: "three or more own corners and no enemy is accepted, so complete squares count"}
survivor/64.c: {traps: [wrong-tribe], mistake: "the last corner only is tested against any student rather than the tribe"}
survivor/65.py: {traps: [too-slow], mistake: "tries every triple of students for every free cell"}
survivor/66.js: {traps: [negative-index, side-not-area], mistake: "rows are fetched with at(), so a negative row wraps; rows only; and area is a square root squared, printed as a real number"}
survivor/67.java: {traps: [], mistake: "keeps the last square found rather than the largest"}
survivor/68.cpp: {traps: [too-slow], mistake: "four nested loops over free cells and students"}
survivor/69.py: {traps: [wrong-tribe], mistake: "takes the better of both tribes"}
survivor/70.java: {traps: [occupied-corner, wrong-tribe], mistake: "the new student may stand on the other tribe's cell; and always plays for d"}
survivor/71.py: {traps: [occupied-corner], mistake: "the new corner may be any cell that is not our own tribe's"}
survivor/72.java: {traps: [only-45], mistake: "side vectors are limited to the eight compass directions"}
survivor/73.js: {traps: [no-square], mistake: "the maximum starts at -Infinity, printed when no square exists"}
survivor/74.py: {traps: [wrong-tribe, first-grid-only], mistake: "always plays for k; and handles one grid only"}
survivor/75.py: {traps: [existing-square], mistake: "the new corner may also be one of our own cells"}
survivor/76.c: {traps: [], mistake: "area is taken as that of the bounding box"}
survivor/77.java: {traps: [first-grid-only], mistake: "reads one grid only"}
survivor/78.py: {traps: [occupied-corner, no-square], mistake: "the new corner may be the other tribe's cell; and prints an empty-handed None when no square exists"}
survivor/79.cpp: {traps: [], mistake: "the offset goes only to half the box, so squares leaning the other way are missed"}
survivor/80.py: {traps: [], mistake: "side vectors are sorted by a+b rather than area and the first hit is taken"}
survivor/81.py: {traps: [], mistake: "side vectors stop one short, so squares spanning the whole grid are missed"}
survivor/82.py: {traps: [], mistake: "the best area is not reset between grids"}
survivor/83.py: {traps: [negative-index], mistake: "only upper bounds are checked, so negative indices wrap"}
survivor/84.py: {traps: [axis-only], mistake: "only upright squares are searched"}
