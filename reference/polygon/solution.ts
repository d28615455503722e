// Find the area and the perimeter of each field.

import { readFileSync } from "node:fs";

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

type Point = { x: number; y: number };

function area(posts: Point[]): number {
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

function perimeter(posts: Point[]): number {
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

function nextWord(): string {
  return words[wordsRead++];
}

function readPosts(): Point[] {
  const count = Number(nextWord());
  const posts: Point[] = [];
  for (let i = 0; i < count; i++) {
    posts.push({ x: Number(nextWord()), y: Number(nextWord()) });
  }
  return posts;
}

function main(): void {
  const fieldCount = Number(nextWord());
  for (let i = 0; i < fieldCount; i++) {
    const posts = readPosts();
    console.log(`${area(posts).toFixed(6)} ${perimeter(posts).toFixed(6)}`);
  }
}

main();
