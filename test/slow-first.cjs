const { default: Sequencer } = require('@jest/test-sequencer');

const SLOW = [
  '-the-table.',
  '/every-screen.',
  '/site.',
  '/test/browser/',
  '/test/crashes/',
  '/test/worker/',
  '/test/e2e/',
  '/test/bot/',
  '/test/history/',
  '/test/',
];

function rank({ path, context }) {
  const place = SLOW.findIndex((part) =>
    path.slice(context.config.rootDir.length).replaceAll('\\', '/').includes(part),
  );
  return place < 0 ? SLOW.length : place;
}

/** On a fresh clone Jest goes by file size, and may start its longest test last. */
module.exports = class SlowFirst extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).sort((a, b) => rank(a) - rank(b));
  }
};
