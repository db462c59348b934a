import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { TakeUpButton, type TakeUpProps } from '../../../challenges/next/take-up';
import { useMembership } from '../../../frame/membership';
import { graphql } from '../../../graphql/graphql';
import { useCommand } from '../../../graphql/use-command';
import { tablePath } from '../../../paths';
import { StartCampaign } from '../setup/start-campaign';

const GoOn = graphql(`
  mutation SetUpSuggestedMission($id: ID!, $version: Int!, $setup: MandalorianSetupInput!, $commandId: ID) {
    campaign: playMandalorian(
      campaignId: $id
      action: { setUp: $setup }
      expectedVersion: $version
      commandId: $commandId
    ) {
      id
    }
  }
`);

export function TakeUp(props: TakeUpProps): ReactNode {
  const navigate = useNavigate();
  const { squadId } = useMembership();
  const [start, goOn] = [useCommand(StartCampaign), useCommand(GoOn)];
  const { setup, campaign: going } = props.suggestion;
  const open = ({ campaign }: { campaign: { id: string } }): unknown => navigate(tablePath(campaign.id));
  const send = (): void =>
    going ? goOn.send({ id: going.id, version: going.version, setup }, open) : start.send({ squadId, setup }, open);
  return <TakeUpButton {...props} command={going ? goOn : start} onClick={send} />;
}
