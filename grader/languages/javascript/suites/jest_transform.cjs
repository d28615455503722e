// Jest's transformer. Babel takes longer to start than a suite to run, so it gets only what needs it.
const path = require("path"), vm = require("vm");
const { plan, nameOf, originals, suiteCode, defeated } = require("./harness.cjs");

const fromJest = require("module").createRequire(path.join(process.argv[2], "jest", "package.json"));
const TO_COMMONJS = ["export-namespace-from", "dynamic-import", "modules-commonjs"];
const HOISTED = /\.\s*(mock|unmock|deepUnmock|enableAutomock|disableAutomock)\s*\(/;

function isCommonJs(text) {
  try {
    return vm.compileFunction(text.replace(/^#!/, "//")) && !/\bimport\s*\(/.test(text);
  } catch {
    return false;
  }
}

function transformed(text, filename, staysModule, retainLines = false) {
  const isTyped = /ts$/.test(filename);
  if (!isTyped && !HOISTED.test(text) && (staysModule || isCommonJs(text))) return { code: text };
  const plugins = staysModule ? [] : TO_COMMONJS.map((name) => fromJest(`@babel/plugin-transform-${name}`));
  if (HOISTED.test(text)) plugins.push(fromJest("babel-plugin-jest-hoist"));
  const presets = isTyped ? [[fromJest("@babel/preset-typescript"), { allowDeclareFields: true }]] : [];
  const options = { babelrc: false, configFile: false, browserslistConfigFile: false, highlightCode: false };
  try {
    const { code, map } = fromJest("@babel/core").transformSync(text, {
      ...options, filename, plugins, presets, sourceType: "unambiguous", sourceMaps: true, compact: false, retainLines,
      comments: !retainLines, // Babel moves a comment above the imports to below them, and so later lines too.
    });
    return { code, map };
  } catch (error) {
    if (!error.loc) throw error;
    const fault = new SyntaxError(error.message.split("\n")[0].replace(`${filename}: `, "").replace(/ \(\d+:\d+\):?$/, ""));
    fault.stack = `SyntaxError: ${fault.message}\n    at ${filename}:${error.loc.line}:1`;
    throw fault;
  }
}

function forJest(text, filename, { supportsStaticESM }) {
  const result = transformed(text, filename, plan.native && supportsStaticESM);
  const original = originals.get(nameOf(filename));
  if (original?.trim() === text.trim()) suiteCode.push(result.code);
  else if (original !== undefined) defeated("runner");
  return result;
}

module.exports = { fromJest, transformed, process: forJest };
