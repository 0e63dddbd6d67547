// Starts a command from its bundle. Most of a short run would go into compiling, so the build saves V8's bytecode.
// This folder is CommonJS because Node starts that faster.
const { readFileSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');

/** Bytecode is good only where it was made. Anywhere else the bundle is compiled as usual. */
const bytecodeFileOf = (bundle) => `${bundle}-${process.version}-${process.platform}-${process.arch}.bytecode`;

function readIfThere(path) {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/**
 * V8 checks only the length of the source, and nothing of the bytecode. So the file holds the source and then the
 * bytecode twice: comparing them takes less time than loading a library for a checksum.
 */
function bytecodeFor(source, bundle) {
  const file = readIfThere(bytecodeFileOf(bundle));
  if (!file?.subarray(0, source.length).equals(source)) return undefined;
  const middle = (source.length + file.length) >> 1;
  const bytecode = file.subarray(source.length, middle);
  return bytecode.equals(file.subarray(middle)) ? bytecode : undefined;
}

/** Runs a game's bundle. Returns the function that saves the bytecode of all that has been compiled by then. */
function launch(game, dist = `${__dirname}/../dist`) {
  // A command that must start at once has a bundle without the other commands.
  const [, , command = ''] = process.argv;
  const quickSource = /^[a-z]+$/.test(command) ? readIfThere(`${dist}/${game}-${command}.cjs`) : undefined;
  const bundle = quickSource ? `${dist}/${game}-${command}` : `${dist}/${game}`;
  const filename = `${bundle}.cjs`;
  const source = quickSource ?? readIfThere(filename);
  if (source === undefined) {
    console.error('The referee is not built yet; run: npm ci\nRozhodčí ještě není sestaven; spusťte: npm ci');
    process.exit(70);
  }
  const script = new Script(`(require, importPackage, __filename) => {${source}\n}`, {
    filename,
    cachedData: bytecodeFor(source, bundle),
  });
  script.runInThisContext()(require, (name) => import(name), filename);
  return () => {
    const bytecode = script.createCachedData();
    writeFileSync(bytecodeFileOf(bundle), Buffer.concat([source, bytecode, bytecode]));
  };
}

module.exports = { launch };
