// Runs one command and adds the functions that it compiled to the game's saved bytecode.
const { launch } = require('../bin/launch.js');

const [game, dist] = process.argv.splice(2, 2);
process.on('exit', launch(game, dist));
