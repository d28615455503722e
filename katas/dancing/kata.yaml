format: 1
title: Chessboard dancing
idea: Work out small cases, then a formula
difficulty: easy
order: 20
groups: {rooks: 15, bishops: 20, kings: 20, knights: 20, many lines: 25}
