# Written by `kata generate` for words, with seed 0. Change model.py, not this file.
# Checksum 65eb30c46324
cases:
  - name: count vowels 1
    group: count vowels
    call: count_vowels("EBuiietT TtKAnKmce Emokcde KetnslltE neKuti ceEdKiknk otkAetEuo aTu")
    returns: 26
  - name: initials 1
    group: initials
    call: initials("es KBK mtdduumtb cmTKt Ei")
    returns: "EKMCE"
  - name: is palindrome 1
    group: is palindrome
    call: is_palindrome("sbudbsAxyaSBDUBS")
    returns: false
  - name: count vowels 2
    group: count vowels
    call: count_vowels("cesBut leiotieti o ndn K k te mE")
    returns: 11
  - name: initials 2
    group: initials
    call: initials("ecl oEntKom s BEu mamKBKmb")
    returns: "EOSBM"
  - name: is palindrome 2
    group: is palindrome
    call: is_palindrome("BuniutxTUINUb")
    returns: true
