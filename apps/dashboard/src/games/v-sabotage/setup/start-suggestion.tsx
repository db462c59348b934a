import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useMembership } from '../../../api/membership';
import { useCommand } from '../../../api/use-command';
import { StartSuggestionButton, type StartSuggestionProps } from '../../../components/challenges/start-suggestion';
import { campaignPath } from '../../../navigation/paths';
import { StartCampaign } from './start-campaign';

export function StartSuggestion(props: StartSuggestionProps): ReactNode {
  const navigate = useNavigate();
  const { squadId } = useMembership();
  const start = useCommand(StartCampaign);
  const send = (): void =>
    start.send({ squadId, setup: props.suggestion.setup }, ({ campaign }) => navigate(campaignPath(campaign.id)));
  return <StartSuggestionButton {...props} command={start} onClick={send} />;
}
