// Prints the syntax error of each file that it is given, if it has one, and then a form feed.
const fs = require("fs"), vm = require("vm");

// Only a script's errors have a line, so a module's imports and exports are blanked out first.
function asScript(source) {
  const blank = (text) => text.replace(/./g, " ");
  const imports = /^import\s[^;"']*["'].*?["']|^export\s*\{[^}]*\}(\s*from\s*["'].*?["'])?/gm;
  const script = source.replace(imports, blank).replace(/^export( default)?\b/gm, blank);
  return script.replace(/\bimport\.meta\b/g, "import_meta").replace(/^#!/, "//");
}

for (const filename of process.argv.slice(2)) {
  const source = fs.readFileSync(filename, "utf8");
  const isModule = /^(import|export)\b/m.test(source) || filename.endsWith(".mjs");
  const script = asScript(source).replace(isModule ? /\bawait\b/g : /$^/, "     ");
  try {
    vm.compileFunction((isModule ? '"use strict";' : "") + script, [], { filename });
  } catch (error) {
    console.log(error.stack.split("\n    at ")[0]);
  }
  process.stdout.write("\f");
}
