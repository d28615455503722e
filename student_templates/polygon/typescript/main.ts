// Find the area and the perimeter of each field.

import { readFileSync } from "node:fs";

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let wordsRead = 0;

type Point = { x: number; y: number };

function area(posts: Point[]): number {
  // Post i is at posts[i].x and posts[i].y.
  // TODO: return the area inside the fence.
  return 0;
}

function perimeter(posts: Point[]): number {
  // TODO: return the length of the whole fence.
  return 0;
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
