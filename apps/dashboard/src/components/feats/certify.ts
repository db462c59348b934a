import type { Client, OperationResult } from 'urql';
import { graphql, type ResultOf } from '../../api/graphql';
import type { FeatSubject } from './feat-subject';

const CertificateFields = graphql(`
  fragment CertificateFields on Certificate {
    fileName
    text
    fingerprint
  }
`);

export type Certificate = ResultOf<typeof CertificateFields>;

const OfChallenge = graphql(
  `
    mutation CertifyChallenge($squadId: ID!, $challenge: ID!, $box: ID) {
      certificate: certifyChallenge(squadId: $squadId, challenge: $challenge, box: $box) {
        ...CertificateFields
      }
    }
  `,
  [CertificateFields],
);

const OfMedal = graphql(
  `
    mutation CertifyMedal($squadId: ID!, $rank: Int!) {
      certificate: certifyMedal(squadId: $squadId, rank: $rank) {
        ...CertificateFields
      }
    }
  `,
  [CertificateFields],
);

const OfGame = graphql(
  `
    mutation CertifyGame($campaignId: ID!, $span: Int) {
      certificate: certifyGame(campaignId: $campaignId, span: $span) {
        ...CertificateFields
      }
    }
  `,
  [CertificateFields],
);

export async function certify(
  client: Client,
  squadId: string,
  of: FeatSubject,
): Promise<Pick<OperationResult<{ certificate: Certificate }>, 'data' | 'error'>> {
  if ('medal' in of) return client.mutation(OfMedal, { squadId, rank: of.medal });
  return 'challenge' in of ? client.mutation(OfChallenge, { squadId, ...of }) : client.mutation(OfGame, of);
}
