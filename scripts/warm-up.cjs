// Runs one command and adds the functions that it compiled to the game's saved bytecode.
const { launch } = require('../bin/launch.js');

const [game] = process.argv.splice(2, 1);
process.on('exit', launch(game));
