import type { Ports } from '@debrief/engine';
import type { EventStore } from '@debrief/event-store';
import { version } from './installation';
import { withProgress } from './progress';
import { ProjectionsFile } from './projections-file';

/** Without a file for its projections, an engine can run beside a server on the same store. */
export function nodePorts(store: EventStore, projectionsFile?: string): Ports {
  return {
    store,
    projections: new ProjectionsFile(projectionsFile),
    version,
    showProgress: (share, reading) => withProgress('Reading the log', share, reading),
  };
}
