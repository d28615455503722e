// Work out how many pizzas to order.

const { readSync, writeSync } = require("node:fs");

// Asks the question, and returns the whole number that the user types.
function ask(question) {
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

function main() {
  let guests = ask("How many guests? ");
  while (guests < 1 || guests > 50) {
    console.log("That will not work.");
    guests = ask("How many guests? ");
  }

  const each = ask("Slices each? ");

  const slicesPerPizza = 8;
  const needed = guests * each;
  let pizzas = Math.floor(needed / slicesPerPizza);
  if (needed % slicesPerPizza > 0) {
    pizzas++;
  }
  const leftOver = pizzas * slicesPerPizza - needed;

  console.log("Pizzas: " + pizzas);
  console.log("Left over: " + leftOver);
}

main();
