import { use, useEffect } from 'react';
import { graphql, type Schema } from '../../api/graphql';
import { MembershipContext } from '../../api/membership';
import { squadIsUnchanged, useLiveQuery } from '../../api/use-live-query';
import { sharedValue } from '../../device/shared-value';
import { stored, useStored } from '../../device/stored';

// Only The Mandalorian has a sealed envelope.
const Envelope = graphql(`
  query Envelope($squadId: ID!, $inSquad: Boolean!) {
    games {
      spoilers
    }
    squad(id: $squadId) @include(if: $inSquad) {
      version
      example
      answer: mandalorianEnvelope
    }
  }
`);

/** For the rules, which are read outside any squad: one of this device's squads has opened it. */
const openedHere = stored('envelope-opened', (value) => typeof value === 'boolean', false);

export const shownAnyway = sharedValue(false);

export interface Spoilers {
  /** Undefined until it is known. */
  hidden: boolean | undefined;
  /** Null if the squad has not said, or there is no squad. */
  answer: Schema<'EnvelopeAnswer'> | null;
  /** Takes the id of a rule, a challenge or a choice. A play log writes `ADVANCED_1` as `advanced-1`. */
  shows: (id: string) => boolean;
}

export function useSpoilers(): Spoilers {
  const squadId = use(MembershipContext)?.squadId;
  const { data, error } = useLiveQuery(
    Envelope,
    { squadId: squadId ?? '', inSquad: squadId !== undefined },
    { lasting: squadId === undefined, holdsAfter: squadIsUnchanged },
  );
  const { answer = null, example = true } = data?.squad ?? {};
  useEffect(() => {
    if (answer && !example) openedHere.write(answer === 'OPENED');
  }, [answer, example]);

  const [wasOpened, isShown] = [useStored(openedHere), useStored(shownAnyway)];
  const isOpen = isShown || (data?.squad ? answer === 'OPENED' : wasOpened && (!squadId || !!error));
  const hidden = isOpen ? false : (data ?? error) && true;
  return {
    hidden,
    answer,
    shows: (id) =>
      isOpen ||
      !data?.games.some(({ spoilers }) =>
        spoilers.includes(id.includes('.') ? id : id.toUpperCase().replaceAll('-', '_')),
      ),
  };
}
