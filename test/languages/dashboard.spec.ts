import { join } from 'node:path';
import { languages } from '@debrief/game';
import ts from 'typescript';
import { faultsOf, flatten } from './patterns';
import { canAskFor, filesUnder, HOLE, nodesOf, root, textOf } from './sources';

const SOURCE = 'apps/dashboard/src';
const load = (file) => jest.requireActual(join(root, file));
const bundle = (language) => load(`${SOURCE}/app/messages/${language}.ts`).messages;
const english = flatten(bundle('en'));
const sources = filesUnder(SOURCE, /\.tsx?$/).map((file) => ({ file, nodes: nodesOf(file) }));

function choicesOf(node: ts.Expression): string[] {
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(choicesOf);
  return textOf(node).length ? textOf(node) : [HOLE];
}

/** For each key that a file asks for, the full keys that it may mean. Without a namespace, `t` was handed in. */
function requestsOf(nodes: ts.Node[]) {
  const namespaces = new Map<string, string[]>();
  for (const { name, initializer } of nodes.filter(ts.isVariableDeclaration)) {
    if (!initializer || !ts.isCallExpression(initializer) || !ts.isIdentifier(name)) continue;
    if (!ts.isIdentifier(initializer.expression) || initializer.expression.text !== 'useTranslations') continue;
    const [namespace] = initializer.arguments;
    const prefixes = namespace ? choicesOf(namespace).map((it) => `${it}.`) : [''];
    namespaces.set(name.text, [...(namespaces.get(name.text) ?? []), ...prefixes]);
  }
  return nodes.filter(ts.isCallExpression).flatMap(({ expression, arguments: [key] }) => {
    const callee = ts.isPropertyAccessExpression(expression) ? expression.expression : expression;
    if (!key || !ts.isIdentifier(callee) || !(callee.text === 't' || namespaces.has(callee.text))) return [];
    const prefixes = namespaces.get(callee.text) ?? ['', `${HOLE}.`, `${HOLE}.${HOLE}.`];
    return choicesOf(key).map((asked) => prefixes.map((prefix) => prefix + asked));
  });
}

/** `useMessages().a.b` is the path `a.b.`, and can give any text just below it. */
function pathOf(node: ts.Node): string[] {
  if (ts.isPropertyAccessExpression(node)) return pathOf(node.expression).map((path) => `${path}${node.name.text}.`);
  const isRoot =
    ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 'useMessages';
  return isRoot ? [''] : [];
}

const allNodes = sources.flatMap(({ nodes }) => nodes);
const requests = [
  ...sources.flatMap(({ nodes }) => requestsOf(nodes)),
  ...allNodes
    .filter(
      (node) =>
        pathOf(node).length &&
        !allNodes.some((outer) => ts.isPropertyAccessExpression(outer) && outer.expression === node),
    )
    .map((node) => pathOf(node).map((path) => path + HOLE)),
];

test.each(languages)('every text of the dashboard exists in %s, parses, and shows the same values', (language) => {
  expect(faultsOf(english, flatten(bundle(language)), language, { ignoreTag: false })).toEqual([]);
});

test.each(languages)('every folder of messages is in the %s bundle', (language) => {
  const trees = (tree) => (typeof tree === 'string' ? [] : [tree, ...Object.values(tree).flatMap(trees)]);
  const bundled = trees(bundle(language));
  const folders = new Set(filesUnder(SOURCE, /\/(en|fr|es)\.json$/).map((file) => file.replace(/\w+\.json$/, '')));
  const isBundled = (texts) =>
    bundled.some((tree) => Object.entries(texts).every(([key, value]) => tree[key] === value));
  expect([...folders].filter((folder) => !isBundled(load(`${folder}${language}.json`)))).toEqual([]);
});

test('every key that the dashboard spells out has a text', () => {
  const spelled = requests.filter((keys) => !keys.some((key) => key.includes(HOLE)));
  expect(spelled.length).toBeGreaterThan(100);
  expect(spelled.filter((keys) => !keys.some((key) => key in english))).toEqual([]);
});

test('the dashboard has no text that its code cannot ask for', () => {
  const isUsed = canAskFor(requests.flat(), allNodes);
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

test('no screen holds words of its own, which would stay in English', () => {
  const SPOKEN = ['aria-label', 'title', 'placeholder', 'alt', 'label', 'legend', 'kicker'];
  const wordsOf = (node: ts.Node) => {
    if (ts.isJsxText(node)) return [node.text.trim()];
    const isSpoken = ts.isJsxAttribute(node) && ts.isIdentifier(node.name) && SPOKEN.includes(node.name.text);
    return isSpoken && node.initializer ? textOf(node.initializer) : [];
  };
  const found = sources.flatMap(({ file, nodes }) => nodes.flatMap(wordsOf).map((words) => ({ file, words })));
  expect(found.filter(({ words }) => /\p{Ll}{2}/u.test(words.replace('Debrief', '')))).toEqual([]);
});
