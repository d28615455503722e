format: 1
title: Word play
idea: Look at a string one letter at a time
difficulty: easy
order: 3
groups: {count vowels: 30, initials: 35, is palindrome: 35}
