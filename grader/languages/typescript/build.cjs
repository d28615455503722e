const fs = require("fs"), [tsc, types, source] = process.argv.slice(2);
const flags = `--strict false --target es2022 --lib esnext --types node --skipLibCheck
  --moduleDetection force --rewriteRelativeImportExtensions --inlineSourceMap
  --listEmittedFiles --pretty false --module`;
function compile(type, kind) {
  const main = source.replace(/ts$/, "js");
  fs.writeFileSync("package.json", JSON.stringify({ type, main }));
  const words = [tsc, source, "--typeRoots", types, ...`${flags} ${kind}`.split(/\s+/)];
  return require("child_process").spawnSync(process.execPath, words, { encoding: "utf8" });
}
let done = compile("commonjs", "nodenext");
if (/TS(1309|1470|2835)/.test(done.stdout)) {  // Only a module may do what it does.
  done = compile("module", "esnext --moduleResolution bundler");
  for (const [, name] of done.stdout.matchAll(/^TSFILE: +(.*)/gm)) {
    const bare = /(\b(?:from|import)[ (]*["']\.\.?\/[^"']*)(?<!js)(["'])/g;
    fs.writeFileSync(name, fs.readFileSync(name, "utf8").replace(bare, "$1.js$2"));
  }
}
if (done.signal) process.kill(process.pid, done.signal);  // That is no fault in the program.
console.error(done.stdout.replace(/^TSFILE.*\n/gm, "") + done.stderr);
process.exitCode = done.status === 0 ? 0 : 1;
