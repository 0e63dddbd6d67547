import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/skipped.ts',
    // Many tests only wait for a terminal or for npm.
    maxWorkers: '150%',
    // Only a guard against hangs: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    coverage: {
      // The engine, the rules, and all that reads or writes users' files.
      include: [
        'src/engine/**',
        'src/*/{rules,formats}/**',
        'src/*/play/**/{save,move-format}.ts',
        'src/shared/{json/*,league/roster,lobby/protocol}.ts',
        'src/home/{tables/*,box/notation,set/selection}.ts',
        'src/los/practice/streaks.ts',
      ],
      exclude: ['**/*{words,command,terminal}.ts'],
      reporter: [['text', { skipFull: true }]],
      thresholds: { branches: 100 },
    },
  },
});
