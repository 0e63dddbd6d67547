import { vocabulary } from '../../common/formats/vocabulary.js';
import { VARIANTS } from '../rules/game.js';
import { LEVELS } from '../rules/pose.js';

const CZECH = { basic: ['základní'], full: ['plná', 'úplná'], first: ['první'] };

export const LEVEL_WORDS = vocabulary(LEVELS, CZECH);
export const VARIANT_WORDS = vocabulary(VARIANTS, CZECH);
