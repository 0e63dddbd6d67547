import type { FileKinds } from '../../shared/json/file.js';

/** A club keeps its plans among sets and the records of Já jsem los, and none of them needs a `format`. */
export const HOME_FILES: FileKinds = {
  own: 'home',
  keys: {
    home: ['rooms', 'houses', 'plot', 'family'],
    los: ['rounds', 'players'],
    'los-round': ['pose', 'poses'],
    'home-set': ['tiles', 'clients', 'plots', 'extends'],
  },
};
