// Find the area and the perimeter of each field.

const { readFileSync } = require("node:fs");

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function area(posts) {
  // Post i is at posts[i].x and posts[i].y.
  // TODO: return the area inside the fence.
  return 0;
}

function perimeter(posts) {
  // TODO: return the length of the whole fence.
  return 0;
}

function nextWord() {
  return words[wordsRead++];
}

function readPosts() {
  const count = Number(nextWord());
  const posts = [];
  for (let i = 0; i < count; i++) {
    posts.push({ x: Number(nextWord()), y: Number(nextWord()) });
  }
  return posts;
}

function main() {
  const fieldCount = Number(nextWord());
  for (let i = 0; i < fieldCount; i++) {
    const posts = readPosts();
    console.log(`${area(posts).toFixed(6)} ${perimeter(posts).toFixed(6)}`);
  }
}

main();
