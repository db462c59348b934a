import { graphql, type ResultOf } from '../../../graphql/graphql';
import { type Answer, useLiveQuery } from '../../../graphql/use-live-query';
import { HeadFields } from '../../../campaign/campaign-head';

export const CommandoFields = graphql(`
  fragment CommandoFields on Commando {
    id
    name
  }
`);

export const StateFields = graphql(
  `
    fragment StateFields on VSabotageState {
      checklist
      turn
      phase
      assumptions {
        kind
        key
        text
      }
      tokens {
        dangerInReserve
        luckInReserve
        dangerFaceDown
        luckFaceDown
        fleeTokens
        setAside
      }
      troopers {
        commando {
          ...CommandoFields
        }
        terrain
        actionPoints
        bonusTokens
        wounds
        critical
        visible
        uniform
        active
        mayAct
        done
        items {
          id
          name
        }
        cards {
          id
          name
          colour
          note
          faceDown
        }
      }
      setup {
        labels
        commandos {
          id
        }
      }
      team {
        ...CommandoFields
      }
      fallen {
        ...CommandoFields
      }
      reserves {
        ...CommandoFields
      }
      medalCards {
        name
        colour
      }
      terrains {
        number
        name
        stage
        parallel
        status
        layoutKey
        alarm
        objectivesDone
        entrances
        armedTnt
        inForce
        loose
        counts {
          objectives {
            value
          }
          entrances {
            value
          }
        }
        down {
          ...CommandoFields
        }
        replacements {
          ...CommandoFields
        }
        eliminated {
          ...CommandoFields
        }
      }
    }
  `,
  [CommandoFields],
);

const Standing = graphql(
  `
    query VSabotageStanding($campaignId: ID!, $at: Int) {
      campaign(id: $campaignId) {
        ...HeadFields
        board: state(at: $at) {
          __typename
          ...StateFields
        }
      }
    }
  `,
  [HeadFields, StateFields],
);

interface AnyGame {
  campaign: { board: { __typename: string } };
}

/** The schema lets a campaign's state be any game's. */
export type Ours<Data> = Data & { campaign: { board: { __typename: 'VSabotageState' } } };

const isOurs = <Data extends AnyGame>(data: Data): data is Ours<Data> =>
  data.campaign.board.__typename === 'VSabotageState';

export function ours<Data extends AnyGame>({ data, error }: Answer<Data>): Answer<Ours<Data>> {
  return { data: data && isOurs(data) ? data : undefined, error };
}

export type Commando = ResultOf<typeof CommandoFields>;
export type Campaign = Ours<ResultOf<typeof Standing>>['campaign'];
export type Board = ResultOf<typeof StateFields>;
export type Terrain = Board['terrains'][number];
export type Trooper = Board['troopers'][number];
export type Assumption = Board['assumptions'][number];

export function useStanding(campaignId: string, at?: number): Answer<{ campaign: Campaign }> {
  return ours(useLiveQuery(Standing, { campaignId, at }));
}

export const isInPlay = ({ status }: Terrain): boolean => status === 'IN_PLAY';

export const isSettled = ({ status }: Terrain): boolean => status === 'WON' || status === 'LOST';
