import type { FileKinds } from '../../shared/json/file.js';

/** A club keeps its records among the files of Home Designers, and neither needs a `format`. */
export const LOS_FILES: FileKinds = {
  own: 'los',
  keys: {
    home: ['rooms', 'houses', 'plot', 'family'],
    los: ['rounds', 'players'],
    'home-set': ['tiles', 'clients', 'plots', 'extends'],
  },
};
