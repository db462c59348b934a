import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export const root = join(__dirname, '..', '..');

/** Paths from the project's root. */
export function filesUnder(folder: string, pattern: RegExp) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => pattern.test(file) && !/\.spec\.ts$|\/testing\//.test(file));
}

export function nodesOf(file: string, text = readFileSync(join(root, file), 'utf8')) {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node) => {
    nodes.push(node);
    node.forEachChild(visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return nodes;
}

/** Stands for a `${…}`. */
export const HOLE = '*';

/** The text of a string or a template, in a list of one or none. */
export function textOf(node: ts.Node): string[] {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (!ts.isTemplateExpression(node)) return [];
  return [[node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(HOLE)];
}

function shapeOf(text: string) {
  const parts = text.split(HOLE).map((part) => part.replaceAll(/[^\w]/g, '\\$&'));
  return new RegExp(`^${parts.join('([^.]+)')}$`);
}

/** Tells whether some of `asked` can be a key. A hole stands only for a number, or a word that the code spells out. */
export function canAskFor(asked: string[], nodes: ts.Node[]) {
  const texts = [...new Set(nodes.flatMap((node) => (ts.isIdentifier(node) ? [node.text] : textOf(node))))];
  const words = new Set(texts);
  const wordShapes = texts.filter((text) => /^[a-z][\w-]*\*[\w-]*$/.test(text)).map(shapeOf);
  const isWord = (word: string) => /^\d+$/.test(word) || words.has(word) || wordShapes.some((it) => it.test(word));
  const exact = new Set(asked);
  const shapes = [...exact].filter((text) => text.includes(HOLE)).map(shapeOf);
  return (key: string) => exact.has(key) || shapes.some((shape) => shape.exec(key)?.slice(1).every(isWord));
}
