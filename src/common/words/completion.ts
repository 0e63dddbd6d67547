import { bilingual } from '../../shared/text/grammar.js';

export const COMPLETION_WORDS = bilingual({
  en: {
    summary: 'print the script that makes Tab complete in a shell',
    details: "Put one of the lines below into your shell's start-up file.",
    shell: 'bash, zsh or fish',
  },
  cs: {
    summary: 'vypíše skript pro doplňování tabulátorem v shellu',
    details: 'Jeden z řádků níže vložte do spouštěcího souboru svého shellu.',
    shell: 'bash, zsh nebo fish',
  },
});
