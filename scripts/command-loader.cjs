#!/usr/bin/env node
// The `kletka` command, which the build puts beside its bundle. It loads each file with the bytecode that the build
// saved, since compiling took a third of a short command's time. Any other Node than the build's ignores that.
const { readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

/** V8 does not check what system bytecode was made on. */
const BYTECODE = `.${process.platform}-${process.arch}-${process.version}.bytecode`;
const loaded = new Map();

function savedBytecode(file) {
  try {
    return readFileSync(file + BYTECODE);
  } catch {
    return undefined;
  }
}

function load(name) {
  if (!name.startsWith("./")) return require(name);
  const filename = join(__dirname, name);
  if (!loaded.has(filename)) {
    const source = `(function(exports,require,module,__filename,__dirname){${readFileSync(filename, "utf8")}\n})`;
    const script = new Script(source, { filename, cachedData: savedBytecode(filename) });
    const own = { exports: {} };
    loaded.set(filename, { script, own });
    script.runInThisContext()(own.exports, load, own, filename, __dirname);
  }
  return loaded.get(filename).own.exports;
}

/** For the build, once a command has run and so compiled what it needs. */
exports.saveBytecode = () => {
  for (const [file, { script }] of loaded) writeFileSync(file + BYTECODE, script.createCachedData());
};

exports.finished = load("./run.js").run(process.argv.slice(2));
