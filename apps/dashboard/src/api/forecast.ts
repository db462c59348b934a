import type { OperationResult } from 'urql';
import type { HostReply, HostRequest, Operation } from '../../../worker/src/protocol';
import type { Credential } from '../device/credentials';
import { sharedValue } from '../device/shared-value';
import { announceChange } from './changes';
import { copyNameOf, untilStored } from './copy';
import { fetchFromServer, reportSilence, serverIsSilent } from './server';
import { socketIsUp } from './socket-status';
import { engineIsStarting, toHostRequest, toResponse, withWorker } from './worker';

type Member = Pick<Credential, 'squadId' | 'token'>;

/** What the outbox, which is a layer above, does for a forecast. */
interface Waiting {
  /** The commands to play on the copy, oldest first. */
  commands: (squadId: string) => Operation[];
  isEmpty: (squadId: string) => boolean;
  /** Queues a command, and gives its forecast. Undefined for one that only the server can decide. */
  add: (squadId: string, command: Operation) => Promise<Pick<OperationResult, 'data' | 'error'>> | undefined;
}

export const waiting = sharedValue<Waiting | undefined>(undefined);

/** The squad whose screens show a forecast: the device's copy of its log, with the waiting commands played on it. */
export const forecastSquad = sharedValue<string | undefined>(undefined);

/** How long a query may take while the socket is down, before the copy answers it. */
const PATIENCE_MS = 2500;

/** Null if this device has no copy. */
export async function askCopy(member: Member, request: HostRequest): Promise<HostReply | null> {
  const { squadId } = member;
  if (forecastSquad.read() !== squadId) engineIsStarting.write(true);
  await untilStored();
  const commands = waiting.read()?.commands(squadId) ?? [];
  const reply = await withWorker(({ copies }) => copies.forecast(copyNameOf(member), commands, request)).catch(
    () => null,
  );
  engineIsStarting.write(false);
  forecastSquad.write(reply ? squadId : undefined);
  endForecastIfDue();
  return reply;
}

/** The forecast lasts until the server has every waiting command, or the table would step back meanwhile. */
export function endForecastIfDue(): void {
  const squadId = forecastSquad.read();
  if (!squadId || serverIsSilent.read() || waiting.read()?.isEmpty(squadId) === false) return;
  forecastSquad.write(undefined);
  announceChange();
}

serverIsSilent.subscribe(endForecastIfDue);

/** For a query. It goes to the server, or to the copy while the server is silent. */
export function fetchFromServerOrCopy(member: Member): typeof fetch {
  return async (path, init) => {
    const fromCopy = async (): Promise<Response | undefined> => {
      const reply = await askCopy(member, toHostRequest(path, init));
      return reply ? toResponse(reply) : undefined;
    };
    if (serverIsSilent.read() || forecastSquad.read() === member.squadId)
      return (await fromCopy()) ?? fetchFromServer(path, init);

    const fromServer = fetchFromServer(path, init);
    const late = new Promise<undefined>((resolve) => socketIsUp.read() || setTimeout(resolve, PATIENCE_MS));
    const response = await Promise.race([fromServer, late]).catch(() => undefined);
    // A proxy answers for a server that is away with one of these two.
    if ((response && ![502, 504].includes(response.status)) || init?.signal?.aborted) return fromServer;
    reportSilence();
    return (await fromCopy()) ?? fromServer;
  };
}
