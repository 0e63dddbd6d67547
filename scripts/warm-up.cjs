// Runs one command and adds the functions that it compiled to the game's saved bytecode.
const { writeFileSync } = require('node:fs');
const { bytecodeFileOf, launch } = require('../bin/launch.js');

const [game] = process.argv.splice(2, 1);
const script = launch(game);
process.on('exit', () => writeFileSync(bytecodeFileOf(game), script.createCachedData()));
