const SOURCE = '^apps/dashboard/src';

/**
 * A folder's parts, from the top down. A part imports only from the lines below its own, type imports too.
 * Parts on one line do not import each other.
 */
const layers = {
  '': [
    'main.tsx',
    'app', // routes, the squad's layout, and the texts of each language
    'screens', // the screens that all games share, such as the timeline
    'games', // each game's own screens
    'components', // what shared screens and the games' screens are built of
    'ui|outbox|navigation',
    'api',
    'device',
    'data',
  ],
  'games/': ['registry', 'v-sabotage|mandalorian', 'game.ts'],
};

function forbid(name, from, to) {
  return { name: `dashboard-${name}`, severity: 'error', from, to };
}

function rulesOf([folder, lines]) {
  const within = `${SOURCE}/${folder}`;
  const anyOf = (parts) => `${within}(${parts.join('|')})(/|$)`;

  return [
    forbid('parts-are-listed', {}, { path: within, pathNot: anyOf(lines) }),
    ...lines.map((line, place) =>
      forbid(
        'imports-go-down',
        { path: anyOf([line]) },
        { path: anyOf(lines.slice(0, place + 1)), pathNot: `${within}$1(/|$)` },
      ),
    ),
  ];
}

module.exports = [
  ...Object.entries(layers).flatMap(rulesOf),
  forbid('no-file-circles', { path: SOURCE }, { circular: true }),
  { ...forbid('no-folder-circles', { path: `${SOURCE}/.+/` }, { circular: true }), scope: 'folder' },
];
