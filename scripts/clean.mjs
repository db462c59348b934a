// Removes the API's last build. Nest would remove the whole of dist, and the site with it.
import { rmSync } from 'node:fs';

for (const folder of ['apps', 'libs'])
  rmSync(new URL(`../dist/${folder}`, import.meta.url), { recursive: true, force: true });
