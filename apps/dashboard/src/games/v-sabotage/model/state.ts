import { graphql, type ResultOf } from '../../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { BoxUpdateFields } from '../../../components/box/box-update';
import { HeadFields } from '../../../components/campaign/campaign-head';
import { type NarrowedToGame, narrowToGame } from '../../../components/campaign/narrow-to-game';

const CommandoFields = graphql(`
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
      digital
      assumptions {
        kind
        key
        text
        endedOperation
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
        unknown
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
        modes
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
        shortName
        stage
        parallel
        status
        log
        check {
          complete
          skipped
        }
        turnsTapped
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
        commandos {
          ...CommandoFields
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

const CampaignState = graphql(
  `
    query VSabotageOverview($campaignId: ID!, $at: Int) {
      campaign(id: $campaignId) {
        ...HeadFields
        ...BoxUpdateFields
        board: state(at: $at) {
          __typename
          ...StateFields
        }
      }
    }
  `,
  [HeadFields, BoxUpdateFields, StateFields],
);

export type Commando = ResultOf<typeof CommandoFields>;
export type Campaign = NarrowedToGame<ResultOf<typeof CampaignState>['campaign'], 'VSabotageState'>;
export type Board = ResultOf<typeof StateFields>;
export type Terrain = Board['terrains'][number];
export type Trooper = Board['troopers'][number];
export type Assumption = Board['assumptions'][number];

export function useCampaignState(campaignId: string, at?: number): QueryResult<{ campaign: Campaign }> {
  return narrowToGame('VSabotageState', useLiveQuery(CampaignState, { campaignId, at }));
}

export const isInPlay = ({ status }: Terrain): boolean => status === 'IN_PLAY';

export const isSettled = ({ status }: Terrain): boolean => status === 'WON' || status === 'LOST';

export const inKeyMoments = ({ turn, phase }: Board): boolean => turn !== null && phase === null;
