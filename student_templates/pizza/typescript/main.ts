// Work out how many pizzas to order.

import { readSync, writeSync } from "node:fs";

// Asks the question, and returns the whole number that the user types.
function ask(question: string): number {
  writeSync(1, question);
  const letter = Buffer.alloc(1);
  let line = "";
  while (readSync(0, letter, 0, 1, null) === 1 && letter.toString() !== "\n") {
    line += letter.toString();
  }
  if (line.trim() === "") {
    throw new Error("No number was typed.");
  }
  return Number(line);
}

function main(): void {
  let guests = ask("How many guests? ");
  // TODO: while that number will not do, say so and ask again.

  const each = ask("Slices each? ");

  // TODO: work out these two from `guests` and `each`.
  let pizzas = 0;
  let leftOver = 0;

  console.log("Pizzas: " + pizzas);
  console.log("Left over: " + leftOver);
}

main();
