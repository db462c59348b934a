// Builds the explorer if it is out of date. Each build of the dashboard runs this first.
import { buildExplorer, perform } from './checkout.mjs';

await perform(buildExplorer);
