import type { Schema } from '../../../api/graphql';
import { usePlayCommand } from '../../../outbox/use-play-command';

export type Action = Schema<'VSabotageAction'>;

export const usePlay = usePlayCommand<Action>;
