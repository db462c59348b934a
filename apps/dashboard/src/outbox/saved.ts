import { graphql } from '../graphql/graphql';

/** What the outbox needs back from every command. */
export const SavedFields = graphql(`
  fragment SavedFields on Campaign {
    version
    head {
      number
    }
  }
`);
