module.exports = {
  roots: ['<rootDir>/apps', '<rootDir>/libs', '<rootDir>/test'],
  testMatch: ['**/*.spec.ts'],
  moduleNameMapper: { '^@debrief/([a-z-]+)(/[a-z]+)?$': '<rootDir>/libs/$1/src$2' },
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      },
    ],
  },
  setupFilesAfterEnv: ['<rootDir>/test/set-up.ts', '<rootDir>/libs/game/src/testing/matchers.ts'],
  // A global is slow to read in Jest's sandbox, so each module gets these as parameters.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Map', 'Math', 'Object', 'Set'],
  // This only ends a test that hangs. Restoring a whole stored log takes a minute on a busy machine.
  testTimeout: 180_000,
  // Most tests wait for a server or a browser, so one worker more than two cores keeps both busy.
  maxWorkers: 3,
  testSequencer: '<rootDir>/test/slow-first.cjs',
};
