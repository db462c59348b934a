import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = join(__dirname, '..');
const CONFIG = `import { leaveOut } from ${JSON.stringify(join(root, 'scripts/left-out.mts'))};
export default { plugins: [leaveOut(import.meta.dirname)], build: { ssr: 'src/main.ts' } };`;

function build(source) {
  const app = mkdtempSync(join(tmpdir(), 'debrief-'));
  mkdirSync(join(app, 'src'));
  writeFileSync(join(app, 'src/main.ts'), source);
  writeFileSync(join(app, 'vite.config.mts'), CONFIG);
  const vite = join(root, 'node_modules/vite/bin/vite.js');
  const { status, stderr } = spawnSync(process.execPath, [vite, 'build', app], { encoding: 'utf8' });
  rmSync(app, { recursive: true });
  return { status, stderr };
}

test.each([
  ['IsEmail', `export {\n  Length,\n  IsEmail,\n} from 'class-validator';`],
  ['autoSchemaFile', 'export const options = { autoSchemaFile: true };'],
  ['graphql-tag', `export { gql } from 'graphql-tag';`],
])('a bundle is not built from code that uses %s, whose module is left out', (name, source) => {
  expect(build(source)).toEqual({ status: 1, stderr: expect.stringContaining(`main.ts uses ${name},`) });
});
