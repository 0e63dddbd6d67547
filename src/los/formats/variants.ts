import { vocabulary } from '../../shared/json/vocabulary.js';
import { LEVELS } from '../rules/pose.js';
import { VARIANTS } from '../rules/table.js';

const CZECH = { basic: ['základní'], full: ['plná', 'úplná'], first: ['první'] };

export const LEVEL_WORDS = vocabulary(LEVELS, CZECH);
export const VARIANT_WORDS = vocabulary(VARIANTS, CZECH);
