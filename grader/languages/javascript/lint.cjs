// Prints what TypeScript's compiler says of a program in JavaScript or TypeScript.
const [tsc, types, ...sources] = process.argv.slice(2);
const flags = `--noEmit --allowJs --checkJs --strict false --target es2022 --lib esnext --types node
  --module nodenext --moduleDetection force --skipLibCheck --pretty false --noUnusedLocals
  --noFallthroughCasesInSwitch --noImplicitReturns --allowUnreachableCode false`;
const words = [tsc, ...sources, "--typeRoots", types, ...flags.split(/\s+/)];
const done = require("child_process").spawnSync(process.execPath, words, { encoding: "utf8" });
const fs = require("fs");
for (const [, file, line, text] of done.stdout.matchAll(/^(.+?)\((\d+),\d+\): (.*)/gm)) {
  // The line itself tells an unused variable from a function that only the grader calls.
  const code = fs.readFileSync(file, "utf8").split("\n")[line - 1];
  console.log(`${file}:${line}: ${text} | ${code}`);
}
process.exitCode = done.signal || /^error/m.test(done.stdout) ? 1 : 0;
