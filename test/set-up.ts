import { setNodePlatform } from '../apps/api/src/ports/platform';

setNodePlatform();
