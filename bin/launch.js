// Starts a command from its bundle. Most of a short run would go into compiling, so the build saves V8's bytecode.
// This folder is CommonJS because Node starts that faster.
const { readFileSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');
const { crc32 } = require('node:zlib');

const DIST = `${__dirname}/../dist`;

/** Bytecode is good only where it was made. Anywhere else the bundle is compiled as usual. */
const bytecodeFileOf = (game) => `${DIST}/${game}-${process.version}-${process.platform}-${process.arch}.bytecode`;

function readIfThere(path) {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

// V8 checks only the length of the source, and nothing of the bytecode. So the file begins with a checksum of both.
const CHECKSUM_BYTES = 4;

function checksumOf(source, bytecode) {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(bytecode, crc32(source)));
  return checksum;
}

function bytecodeFor(source, game) {
  const file = readIfThere(bytecodeFileOf(game));
  const bytecode = file?.subarray(CHECKSUM_BYTES);
  return file && checksumOf(source, bytecode).equals(file.subarray(0, CHECKSUM_BYTES)) ? bytecode : undefined;
}

/** Runs a game's bundle. Returns the function that saves the bytecode of all that has been compiled by then. */
function launch(game) {
  const filename = `${DIST}/${game}.cjs`;
  const source = readIfThere(filename);
  if (source === undefined) {
    console.error('The referee is not built yet; run: npm ci\nRozhodčí ještě není sestaven; spusťte: npm ci');
    process.exit(70);
  }
  const script = new Script(`(require, importPackage, __filename) => {${source}\n}`, {
    filename,
    cachedData: bytecodeFor(source, game),
  });
  script.runInThisContext()(require, (name) => import(name), filename);
  return () => {
    const bytecode = script.createCachedData();
    writeFileSync(bytecodeFileOf(game), Buffer.concat([checksumOf(source, bytecode), bytecode]));
  };
}

module.exports = { launch };
