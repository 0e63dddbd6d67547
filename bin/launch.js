// Starts a command from its bundle. Most of a short run would go into compiling, so the build saves V8's bytecode.
// This folder is CommonJS because Node starts that faster.
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const DIST = `${__dirname}/../dist`;

/** Bytecode is good only where it was made. Anywhere else the bundle is compiled as usual. */
const bytecodeFileOf = (game) => `${DIST}/${game}-${process.version}-${process.platform}-${process.arch}.bytecode`;

function readIfThere(path, encoding) {
  try {
    return readFileSync(path, encoding);
  } catch {
    return undefined;
  }
}

function launch(game) {
  const filename = `${DIST}/${game}.cjs`;
  const source = readIfThere(filename, 'utf8');
  if (source === undefined) {
    console.error('The referee is not built yet; run: npm ci\nRozhodčí ještě není sestaven; spusťte: npm ci');
    process.exit(70);
  }
  const script = new Script(`(require, importPackage, __filename) => {${source}\n}`, {
    filename,
    cachedData: readIfThere(bytecodeFileOf(game)),
  });
  script.runInThisContext()(require, (name) => import(name), filename);
  return script;
}

module.exports = { bytecodeFileOf, launch };
