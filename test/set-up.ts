import { setNodePlatform } from '../apps/api/src/ports/platform';

setNodePlatform({ warn: console.warn, fault: console.error });
