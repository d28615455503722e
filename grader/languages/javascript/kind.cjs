const fs = require("fs"), source = fs.readFileSync(process.argv[2], "utf8");
let type = "commonjs";
try {
  require("vm").compileFunction(source.replace(/^#!/, "//"));
} catch {
  if (/^(import|export)\b|\bawait\b|\bimport\.meta/m.test(source)) type = "module";
}
fs.writeFileSync("package.json", JSON.stringify({ type }));
