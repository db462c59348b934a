import { graphql, type ResultOf } from '../../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../../api/use-live-query';
import { HeadFields } from '../../../components/campaign/campaign-head';
import { type NarrowedToGame, narrowToGame } from '../../../components/campaign/narrow-to-game';
import { GuideFields } from '../../../components/table/guide';

export const RunFields = graphql(`
  fragment RunFields on Run {
    status
    text
    missions
    brokenBy
  }
`);

export const ThreatValues = graphql(`
  fragment ThreatValues on Threat {
    id
    name
    health
    classes {
      id
      name
    }
    abilities {
      id
      name
    }
    tier {
      id
      name
    }
    role {
      id
    }
  }
`);

export const SeatFields = graphql(`
  fragment SeatFields on Seat {
    number
    name
    member
    mine
    current
    hasMotivation
    shownMotivation
    won
    character {
      id
    }
  }
`);

const MissionFields = graphql(`
  fragment MissionFields on Mission {
    number
    name
    labels
    result
    log
    setup {
      mission
      characters {
        id
      }
    }
  }
`);

/** Only what the whole table may see: it asks for no secret. */
export const OpenFields = graphql(
  `
    fragment OpenFields on MandalorianState {
      turn
      step
      child
      beacon
      checklist
      keyMoments
      guide {
        ...GuideFields
      }
      missionCount
      inPlay {
        ...MissionFields
      }
      seats {
        ...SeatFields
      }
      figures {
        character {
          id
          name
        }
        condition
        damage
        health {
          value
          source
        }
        abilityReady
        carriesChild
        planning {
          id
          name
        }
      }
      enemies {
        number
        name
        damage
        disrupt
        threat {
          health
          classes {
            name
          }
          abilities {
            name
          }
        }
      }
      slots {
        id
        name
        total
        eventAt
        disrupt
        strengths
        tactical
        used
      }
    }
  `,
  [GuideFields, MissionFields, SeatFields],
);

const CampaignState = graphql(
  `
    query MandalorianMissions($campaignId: ID!) {
      campaign(id: $campaignId) {
        ...HeadFields
        squad {
          members {
            id
            name
            revoked
          }
        }
        board: state {
          __typename
          ...OpenFields
          ... on MandalorianState {
            missions {
              ...MissionFields
            }
            runs {
              ...RunFields
            }
          }
        }
      }
    }
  `,
  [HeadFields, OpenFields, MissionFields, RunFields],
);

export type Campaign = NarrowedToGame<ResultOf<typeof CampaignState>['campaign'], 'MandalorianState'>;
export type Board = ResultOf<typeof OpenFields>;
export type Mission = ResultOf<typeof MissionFields>;
export type Seat = Board['seats'][number];
export type Figure = Board['figures'][number];
export type Enemy = Board['enemies'][number];

export function useCampaignState(campaignId: string): QueryResult<{ campaign: Campaign }> {
  return narrowToGame('MandalorianState', useLiveQuery(CampaignState, { campaignId }));
}

export const enemyActor = ({ number }: Enemy): string => `ENEMY_${number}`;
