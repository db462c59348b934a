import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useCommand } from '../../../api/use-command';
import { StartSuggestionButton, type StartSuggestionProps } from '../../../components/challenges/start-suggestion';
import { tablePath } from '../../../navigation/paths';
import { StartCampaign } from './start-campaign';

const GoOn = graphql(`
  mutation SetUpSuggestedMission(
    $campaignId: ID!
    $expectedVersion: Int!
    $setup: MandalorianSetupInput!
    $commandId: ID
  ) {
    campaign: playMandalorian(
      campaignId: $campaignId
      action: { setUp: $setup }
      expectedVersion: $expectedVersion
      commandId: $commandId
    ) {
      id
      version
      head {
        number
      }
    }
  }
`);

export function StartSuggestion(props: StartSuggestionProps): ReactNode {
  const navigate = useNavigate();
  const { squadId } = useMembership();
  const [start, goOn] = [useCommand(StartCampaign), useCommand(GoOn)];
  const { setup, campaign: going } = props.suggestion;
  const open = ({ campaign }: { campaign: { id: string } }): unknown => navigate(tablePath(campaign.id));
  const send = (): void =>
    going
      ? goOn.send({ campaignId: going.id, expectedVersion: going.version, setup }, open)
      : start.send({ squadId, setup }, open);
  return <StartSuggestionButton {...props} command={going ? goOn : start} onClick={send} />;
}
