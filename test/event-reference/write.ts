// Writes docs/events.md.
import { writeFileSync } from 'node:fs';
import { eventReference, PAGE } from './page';

writeFileSync(PAGE, eventReference());
