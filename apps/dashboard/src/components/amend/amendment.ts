import type { Schema } from '../../api/graphql';
import type { ActionValue } from '../table/menus';

export interface Edit {
  how: Schema<'EditKind'>;
  moment: number;
  action?: ActionValue;
}

export interface Amendment {
  edits: Edit[];
  overrideRefused: boolean;
}

/** The variables that name an amendment to the server. */
export type AmendmentVariables = Amendment & { campaignId: string };
