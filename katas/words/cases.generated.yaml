# Written by `kata generate` for words, with seed 0. Change model.py, not this file.
# Checksum 42ecc071f0c5
cases:
  - name: count_vowels 1
    group: count_vowels
    call: count_vowels("EBuiietT TtKAnKmce Emokcde KetnslltE neKuti ceEdKiknk otkAetEuo aTu")
    returns: 26
  - name: initials 1
    group: initials
    call: initials("es KBK mtdduumtb cmTKt Ei")
    returns: "EKMCE"
  - name: is_palindrome 1
    group: is_palindrome
    call: is_palindrome("sbudbsAxyaSBDUBS")
    returns: false
  - name: count_vowels 2
    group: count_vowels
    call: count_vowels("cesBut leiotieti o ndn K k te mE")
    returns: 11
  - name: initials 2
    group: initials
    call: initials("ecl oEntKom s BEu mamKBKmb")
    returns: "EOSBM"
  - name: is_palindrome 2
    group: is_palindrome
    call: is_palindrome("BuniutxTUINUb")
    returns: true
