import { LANGUAGES } from '../../engine/language.js';
import { vocabulary } from './vocabulary.js';

export const LANGUAGE_NAMES = vocabulary(LANGUAGES, { en: ['english'], cs: ['cz', 'czech', 'česky', 'čeština'] });
