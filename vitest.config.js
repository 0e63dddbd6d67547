import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';

// These are slow, or run the code in other processes, where its coverage is not counted.
const NOT_FOR_COVERAGE = ['test/{e2e,toy,home/solver}/**', '**/adding.test.ts'];
const isForCoverage = process.argv.includes('--coverage');
const files = globSync('test/**/*.test.ts', { ignore: isForCoverage ? NOT_FOR_COVERAGE : [] });
const mocking = files.filter((file) => /\bvi\./.test(readFileSync(file, 'utf8')));
// Only a guard against hangs: no test measures speed.
const timeouts = { testTimeout: 300_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    // Loading the source anew for each file would take a third of the run, so only files that mock are isolated.
    projects: [
      { test: { name: 'plain', include: files, exclude: mocking, isolate: false, ...timeouts } },
      { test: { name: 'mocking', include: mocking, ...timeouts } },
    ],
    globalSetup: 'test/support/skipped.ts',
    // Many tests only wait for a terminal or for npm. The long ones run browsers, which need the cores themselves.
    maxWorkers: availableParallelism() + (process.env.REFEREE_ALL_TESTS || isForCoverage ? 0 : 2),
    coverage: {
      // The engine, the rules, and all that reads or writes users' files.
      include: [
        'src/engine/**',
        'src/*/{rules,formats}/**',
        'src/*/play/**/{save,move-format}.ts',
        'src/shared/{json/*,league/{club,copies,results,roster},lobby/protocol}.ts',
        'src/home/{tables/*,box/notation,check/expectations}.ts',
        'src/los/practice/streaks.ts',
      ],
      exclude: ['**/*{words,command,terminal}.ts'],
      reporter: [['text', { skipFull: true }]],
      thresholds: { branches: 100 },
    },
  },
});
