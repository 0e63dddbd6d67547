import { Option } from '@commander-js/extra-typings';
import type { Language } from '../../engine/language.js';
import { HOST_WORDS } from '../../shared/lobby/host.words.js';
import { numberOption } from './commands.js';
import { BadInput } from './exit.js';

export interface PhoneFlags {
  readonly phones?: true | undefined;
  readonly host?: string | undefined;
  readonly port?: number | undefined;
}

export function phonesOption(lang: Language): Option<'--phones'> {
  return new Option('--phones', HOST_WORDS[lang].phonesHelp);
}

export function hostOption(lang: Language): Option<'--host <address>'> {
  return new Option('--host <address>', HOST_WORDS[lang].hostHelp);
}

export function portOption(lang: Language): Option<'--port <number>', undefined, undefined, number> {
  return numberOption('--port <number>', HOST_WORDS[lang].portHelp, { min: 0, max: 65_535, isWhole: true }, lang);
}

export function wantsPhones({ phones, host, port }: PhoneFlags, lang: Language): boolean {
  if (phones) return true;
  if (host === undefined && port === undefined) return false;
  throw new BadInput(HOST_WORDS[lang].needsPhones(host === undefined ? '--port' : '--host'));
}
