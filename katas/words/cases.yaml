cases:
  - {name: a capital vowel, group: count vowels, call: 'count_vowels("Apple pie")', returns: 4}
  - {name: every vowel, group: count vowels, call: 'count_vowels("education")', returns: 5}
  - {name: one vowel thrice, group: count vowels, call: 'count_vowels("banana")', returns: 3}
  - {name: shouting, group: count vowels, call: 'count_vowels("LOOK OUT")', returns: 4}
  - {name: no vowels, group: count vowels, call: 'count_vowels("rhythm")', returns: 0}
  - {name: no text, group: count vowels, call: 'count_vowels("")', returns: 0}

  - {name: a small initial, group: initials, call: 'initials("Ada king")', returns: "AK"}
  - {name: three names, group: initials, call: 'initials("Grace Brewster Hopper")', returns: "GBH"}
  - {name: one name, group: initials, call: 'initials("euclid")', returns: "E"}
  - {name: a capital inside, group: initials, call: 'initials("John McCarthy")', returns: "JM"}
  - {name: no name, group: initials, call: 'initials("")', returns: ""}

  - {name: a capital at one end, group: is palindrome, call: 'is_palindrome("Noon")', returns: true}
  - {name: a middle letter, group: is palindrome, call: 'is_palindrome("level")', returns: true}
  - {name: capitals inside, group: is palindrome, call: 'is_palindrome("raCecAr")', returns: true}
  - {name: different ends, group: is palindrome, call: 'is_palindrome("loop")', returns: false}
  - {name: only the ends match, group: is palindrome, call: 'is_palindrome("test")', returns: false}
  - {name: all but the middle, group: is palindrome, call: 'is_palindrome("reader")', returns: false}
  - {name: no word, group: is palindrome, call: 'is_palindrome("")', returns: true}
