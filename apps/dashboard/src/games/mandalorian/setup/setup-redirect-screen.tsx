import { type ReactNode, useEffect } from 'react';
import { Navigate } from 'react-router';
import { useQuery } from 'urql';
import { onChange } from '../../../api/changes';
import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { Loaded } from '../../../ui';
import { mandalorian, newCampaignPath, nextMissionPath } from '../model/paths';

const OpenCampaigns = graphql(`
  query OpenCampaigns($squadId: ID!) {
    squad(id: $squadId) {
      campaigns(first: 100, archived: false, fork: false, imported: false) {
        edges {
          node {
            id
            game
            head {
              at
            }
          }
        }
      }
    }
  }
`);

/** A run of story missions lies within one campaign, so a mission joins the campaign that was played last. */
export default function SetupRedirectScreen(): ReactNode {
  const { squadId } = useMembership();
  // A live query would first give its last answer, which may be from before the campaign began.
  const [{ data, error }, ask] = useQuery({ query: OpenCampaigns, variables: { squadId } });
  useEffect(() => onChange(() => ask()), [ask]);
  return (
    <Loaded answer={{ data, error }}>
      {({ squad }) => {
        const [open] = squad.campaigns.edges
          .flatMap(({ node }) => (node.game === mandalorian.id ? node : []))
          .toSorted((one, other) => other.head.at.localeCompare(one.head.at));
        return <Navigate replace to={open ? nextMissionPath(open.id) : newCampaignPath(squadId)} />;
      }}
    </Loaded>
  );
}
