import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { TakeUpButton, type TakeUpProps } from '../../../challenges/next/take-up';
import { useMembership } from '../../../frame/membership';
import { useCommand } from '../../../graphql/use-command';
import { campaignPath } from '../../../paths';
import { StartCampaign } from '../setup/start-campaign';

export function TakeUp(props: TakeUpProps): ReactNode {
  const navigate = useNavigate();
  const { squadId } = useMembership();
  const start = useCommand(StartCampaign);
  const send = (): void =>
    start.send({ squadId, setup: props.suggestion.setup }, ({ campaign }) => navigate(campaignPath(campaign.id)));
  return <TakeUpButton {...props} command={start} onClick={send} />;
}
