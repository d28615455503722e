// Checks a program's syntax in one process. Only a fault takes more, to word it as Node does.
const fs = require("fs"), vm = require("vm");
const name = process.argv[2], source = fs.readFileSync(name, "utf8").replace(/^#!/, "//");

function parses(parse) {
  try {
    return Boolean(parse());
  } catch {
    return false;
  }
}

if (!parses(() => vm.compileFunction(source)) && !parses(() => new vm.SourceTextModule(source))) {
  require("../.kind.cjs");
  const check = require("child_process").spawnSync(process.execPath, ["--check", name]);
  fs.writeSync(2, check.stderr);
  process.exitCode = check.status;
}
