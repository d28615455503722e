// Loads a program's modules afresh for each trial. Node's own loader would keep them.
const fs = require("fs"), path = require("path"), url = require("url"), vm = require("vm");
const { createRequire, isBuiltin } = require("module");
const NAMES = ["exports", "require", "module", "__filename", "__dirname", "kata_import"];

function cached(compute) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
}

const requireFrom = cached(createRequire);
const resolved = cached((from) => cached((name) => requireFrom(from).resolve(name.startsWith("file:") ? url.fileURLToPath(name) : name)));
const textOf = cached((file) => Loader.transform(fs.readFileSync(file, "utf8").replace(/^#!/, "//"), file));
const functionOf = cached((file) => vm.compileFunction(textOf(file).replace(/\bimport\(/g, "kata_import("), NAMES, { filename: file }));
const hasModules = cached((folder) => JSON.parse(fs.readFileSync(path.join(folder, "package.json"))).type === "module");
const isModule = (file) => Loader.isNative && (file.endsWith(".mjs") || (file.endsWith(".js") && hasModules(".")));
const isOwn = (file) => !isBuiltin(file) && !/\bnode_modules\b|\.json$/.test(file);

class Loader {
  static transform = (text) => text;
  static isNative = true; // Whether ES modules stay so, as opposed to being transformed.

  /** `standIns` make the modules that replace others, by their names. */
  constructor(standIns) {
    Object.assign(this, { standIns, commonJs: new Map(), modules: new Map(), entry: undefined });
  }

  async main(script) {
    const file = resolved(__filename)(path.resolve(script));
    await (isModule(file) ? this.import(file, file) : this.require(file, file));
  }

  require(name, from) {
    const standIn = this.standIns[name.replace(/^node:/, "")];
    if (standIn) return standIn();
    const file = resolved(from)(name);
    if (!isOwn(file)) return requireFrom(from)(file);
    if (!this.commonJs.has(file)) {
      const module = { exports: {}, filename: file };
      const main = (this.entry ??= module);
      const require = Object.assign((other) => this.require(other, file), { main, resolve: resolved(file) });
      this.commonJs.set(file, module);
      const given = [module.exports, require, module, file, path.dirname(file), (other) => this.import(other, file)];
      functionOf(file).apply(module.exports, given);
    }
    return this.commonJs.get(file).exports;
  }

  async import(name, from) {
    const module = this.module(String(name), from);
    if (module.status === "unlinked") await module.link((other, { identifier }) => this.module(other, identifier));
    await module.evaluate();
    return module.namespace;
  }

  module(name, from) {
    const file = name.replace(/^node:/, "") in this.standIns ? name : resolved(from)(name);
    if (!this.modules.has(file)) this.modules.set(file, isModule(file) ? this.parsed(file) : this.wrapped(this.require(file, from)));
    return this.modules.get(file);
  }

  parsed(file) {
    return new vm.SourceTextModule(textOf(file), {
      identifier: file,
      initializeImportMeta: (meta) => Object.assign(meta, { url: url.pathToFileURL(file).href, filename: file, dirname: path.dirname(file) }),
      importModuleDynamically: (name) => this.import(name, file),
    });
  }

  wrapped(exported) {
    const names = [...new Set(["default", ...Object.keys(exported ?? {})])];
    return new vm.SyntheticModule(names, function () {
      for (const name of names) this.setExport(name, name === "default" ? exported : exported[name]);
    });
  }
}

module.exports = { Loader };
