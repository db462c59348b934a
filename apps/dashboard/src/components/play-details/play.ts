import { graphql, type ResultOf } from '../../api/graphql';

export const PlayQuery = graphql(`
  query PlayDetails($campaignId: ID!, $span: Int!) {
    campaign(id: $campaignId) {
      squad {
        members {
          name
          revoked
        }
      }
      play(span: $span) {
        span
        recordedAt
        date
        minutes
        note
        people {
          name
          character
        }
        characters {
          id
          name
        }
        suggestion {
          date
          minutes
          names
          people {
            name
            character
          }
        }
      }
    }
  }
`);

export type Play = NonNullable<ResultOf<typeof PlayQuery>['campaign']['play']>;
export type Person = Play['people'][number];

export const isDescribed = ({ date, minutes, note, people }: Play): boolean =>
  people.length > 0 || (date ?? minutes ?? note) !== null;

/** YYYY-MM-DD on this device's calendar, which is how Swedish writes a date. */
export const dayOf = (instant: string | number): string => new Date(instant).toLocaleDateString('sv');

export const dateOf = ({ date, recordedAt }: Play): string | null => date ?? (recordedAt && dayOf(recordedAt));
