// Find the area and the perimeter of each field.

const { readFileSync } = require("node:fs");

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

function area(posts) {
  // Post i is at posts[i].x and posts[i].y.
  const count = posts.length;
  let total = 0;
  for (let i = 0; i < count; i++) {
    // The remainder takes the last post round to the first.
    const next = (i + 1) % count;
    total += posts[i].x * posts[next].y - posts[next].x * posts[i].y;
  }
  // The total is negative when the posts go clockwise.
  return Math.abs(total) / 2;
}

function perimeter(posts) {
  const count = posts.length;
  let total = 0;
  for (let i = 0; i < count; i++) {
    const next = (i + 1) % count;
    const across = posts[next].x - posts[i].x;
    const up = posts[next].y - posts[i].y;
    total += Math.sqrt(across * across + up * up);
  }
  return total;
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
