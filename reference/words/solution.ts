// Three small functions on strings.

function countVowels(text: string): number {
  let count = 0;
  for (const letter of text) {
    if ("aeiouAEIOU".includes(letter)) {
      count++;
    }
  }
  return count;
}

function initials(name: string): string {
  const length = name.length;
  let letters = "";
  for (let i = 0; i < length; i++) {
    if (i === 0 || name[i - 1] === " ") {
      letters += name[i].toUpperCase();
    }
  }
  return letters;
}

function isPalindrome(word: string): boolean {
  const length = word.length;
  for (let i = 0; i < length / 2; i++) {
    if (word[i].toLowerCase() !== word[length - 1 - i].toLowerCase()) {
      return false;
    }
  }
  return true;
}
