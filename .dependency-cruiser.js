/** What each lib may import. The first three are the rules, which import no package either. */
const layers = {
  game: [],
  'v-sabotage': ['game'],
  mandalorian: ['game'],
  platform: [],
  timeline: ['platform'],
  'event-store': ['platform'],
  journal: ['event-store', 'game', 'platform', 'timeline'],
  squads: ['game', 'journal', 'platform'],
  certificates: ['game', 'platform', 'timeline'],
  campaigns: ['certificates', 'event-store', 'game', 'journal', 'platform', 'squads', 'timeline'],
  'play-logs': ['game', 'journal', 'platform'],
  backups: ['event-store', 'game', 'journal', 'platform', 'timeline'],
};
layers.engine = Object.keys(layers);

/** Folders within a project. Each imports nothing from those before it. */
const folderOrders = {
  'apps/api': ['cli', 'http', 'transfer', 'backups', 'limits', 'monitoring', 'ports'],
  'apps/worker': ['device|copy', 'engine', 'ports'],
  'libs/game': ['history', 'play|paper-sheet', 'challenges', 'state', 'definition', 'box', 'rules'],
  'libs/(v-sabotage|mandalorian)': ['challenges|view|history|play-log', 'rules', 'state', 'model'],
};

/** The only code under libs/ that needs Node. Each has its own entry, for a Node host to import. */
const NODE_ADAPTERS = '^libs/event-store/src/(sqlite|eventstoredb)/';
const NODE_PACKAGES =
  'node_modules/(@types/)?(better-sqlite3|pino|fastify|@fastify|ws|@apollo|@nestjs/(apollo|platform-[a-z]+))/';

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
    ...Object.entries(folderOrders).flatMap(([project, folders]) =>
      folders
        .slice(1)
        .map((folder, place) =>
          forbid(
            'imports-go-down',
            { path: `^${project}/src/(${folder})/` },
            { path: `^${project}/src/(${folders.slice(0, place + 1).join('|')})/` },
          ),
        ),
    ),
    forbid('rules-are-pure', { path: '^libs/(game|v-sabotage|mandalorian)/' }, { pathNot: '^libs/' }),
    forbid('timeline-is-pure', { path: '^libs/timeline/' }, { pathNot: '^libs/|safe-stable-stringify' }),
    forbid('engine-needs-no-node', { path: '^libs/', pathNot: NODE_ADAPTERS }, { dependencyTypes: ['core'] }),
    forbid(
      'engine-needs-no-node',
      { path: '^libs/', pathNot: NODE_ADAPTERS },
      { path: [NODE_ADAPTERS, NODE_PACKAGES] },
    ),
    forbid(
      'only-through-the-entry',
      { path: '^((?:apps|libs)/[^/]+)/' },
      { path: '^libs/', pathNot: ['^$1/', '^libs/[^/]+/src/index\\.ts$', '^libs/event-store/src/[^/]+/index\\.ts$'] },
    ),
    forbid(
      'dashboard-talks-only-graphql',
      { path: '^apps/dashboard/' },
      { path: '^(libs|apps/(api|worker)|test)/', pathNot: 'worker/src/protocol' },
    ),
    forbid(
      'worker-stands-alone',
      { path: '^apps/worker/' },
      { path: [NODE_ADAPTERS, '^(apps/(api|dashboard)|test)/'] },
    ),
    forbid('api-stands-alone', { path: '^apps/api/' }, { path: '^(apps/(dashboard|worker)|test)/' }),
    forbid(
      'one-folder-knows-the-client',
      { pathNot: '^libs/event-store/src/eventstoredb/' },
      { path: '@eventstore/db-client' },
    ),
    ...require('./apps/dashboard/layers.cjs'),
    forbid('no-cycles', {}, { circular: true }),
    forbid('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.spec\\.ts$|^libs/.*/testing/|^apps/[^/]+/dist/|/explorer/dist/' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
