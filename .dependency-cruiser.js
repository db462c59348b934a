/** What each lib may import. The first four are pure: no framework and no I/O. */
const layers = {
  game: [],
  timeline: [],
  'v-sabotage': ['game'],
  mandalorian: ['game'],
  'event-store': [],
  journal: ['event-store', 'game', 'timeline'],
  squads: ['game', 'journal'],
  certificates: ['game', 'timeline'],
  campaigns: ['certificates', 'game', 'journal', 'squads', 'timeline'],
  'play-logs': ['game', 'journal'],
  backups: ['event-store', 'game', 'journal', 'timeline'],
};

function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([lib, allowed]) =>
      forbid(
        `layer-${lib}`,
        { path: `^libs/${lib}/` },
        { path: '^(apps|libs|test)/', pathNot: `^libs/(${[lib, ...allowed].join('|')})/` },
      ),
    ),
    forbid('rules-are-pure', { path: '^libs/(game|v-sabotage|mandalorian)/' }, { pathNot: '^libs/' }),
    forbid(
      'timeline-is-pure',
      { path: '^libs/timeline/' },
      { pathNot: '^libs/|^(node:)?crypto$|safe-stable-stringify' },
    ),
    forbid(
      'only-through-the-entry',
      { path: '^((?:apps|libs)/[^/]+)/' },
      { path: '^libs/', pathNot: '^$1/|^libs/[^/]+/src/index\\.ts$' },
    ),
    forbid('dashboard-talks-only-graphql', { path: '^apps/dashboard/' }, { path: '^(libs|apps/api|test)/' }),
    forbid('api-stands-alone', { path: '^apps/api/' }, { path: '^(apps/dashboard|test)/' }),
    forbid(
      'one-folder-knows-the-client',
      { pathNot: '^libs/event-store/src/eventstoredb/' },
      { path: '@eventstore/db-client' },
    ),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    ...require('./apps/dashboard/layers.cjs'),
    forbid('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.spec\\.ts$|^libs/.*/testing/|^apps/dashboard/dist/' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
