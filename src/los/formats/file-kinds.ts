import type { FileKinds } from '../../shared/json/file.js';

/** A club keeps its records among the files of Home Designers, and neither needs a `format`. */
export const LOS_FILES: FileKinds = {
  own: 'los',
  fixtureOnly: 'los-round',
  keys: {
    home: ['rooms', 'houses', 'plot', 'family'],
    los: ['rounds', 'players'],
    'los-round': ['pose', 'poses'],
    'home-set': ['tiles', 'clients', 'plots', 'extends'],
  },
};
