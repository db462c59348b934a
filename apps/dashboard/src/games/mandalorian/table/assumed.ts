import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useLiveQuery } from '../../../api/use-live-query';
import type { BoxEntry } from '../box/box';

const Assumptions = graphql(`
  query MandalorianAssumptions($squadId: ID!, $campaignId: ID!) {
    squad(id: $squadId) {
      id
      mandalorianAssumptions(campaignId: $campaignId)
    }
  }
`);

/** Only the shape: the server made the value, and judges it. */
const isEntry = (value: object): value is BoxEntry => Object.keys(value).length === 1;

export function useAssumedEntries(campaignId: string): BoxEntry[] | undefined {
  const { data } = useLiveQuery(Assumptions, { squadId: useMembership().squadId, campaignId });
  return data?.squad.mandalorianAssumptions.filter(isEntry);
}

/** A deck's cards are folded away, so one that nobody changed may not have been read. It stays assumed. */
export function withoutUntouchedDecks(entries: readonly BoxEntry[], offered: readonly BoxEntry[]): BoxEntry[] {
  return entries.flatMap((entry, index): BoxEntry[] => {
    const before = offered[index];
    if (!before || JSON.stringify(cardsIn(entry)) !== JSON.stringify(cardsIn(before))) return [entry];
    if ('character' in entry) return [{ character: { ...entry.character, cards: undefined } }];
    return 'childCards' in entry ? [] : [entry];
  });
}

function cardsIn(entry: BoxEntry): unknown {
  return 'character' in entry ? entry.character.cards : 'childCards' in entry && entry.childCards;
}
