// Three small functions on strings.

function countVowels(text) {
  let count = 0;
  for (const letter of text.toLowerCase()) {
    if ("aeiou".includes(letter)) {
      count++;
    }
  }
  return count;
}

function initials(name) {
  let letters = "";
  for (let i = 0; i < name.length; i++) {
    if (i === 0 || name[i - 1] === " ") {
      letters += name[i];
    }
  }
  return letters.toUpperCase();
}

function isPalindrome(word) {
  const small = word.toLowerCase();
  for (let i = 0; i < small.length / 2; i++) {
    if (small[i] !== small[small.length - 1 - i]) {
      return false;
    }
  }
  return true;
}
