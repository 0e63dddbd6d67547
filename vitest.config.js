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
      include: ['src/engine/**', 'src/*/rules/**', 'src/*/formats/**', 'src/shared/json/**'],
      exclude: ['**/*words.ts'],
      reporter: [['text', { skipFull: true }]],
      thresholds: { branches: 100 },
    },
  },
});
