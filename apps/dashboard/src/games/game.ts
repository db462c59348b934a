import type { DocumentNode } from 'graphql';
import type { ComponentType, ReactNode } from 'react';
import type { RouteObject } from 'react-router';
import type { DocumentInput } from 'urql';
import type { TakeUpProps } from '../challenges/next/take-up';
import type { GameName } from '../navigation/game-name';
import type { Proposal } from '../timeline/amend/preview';
import type { Claim } from '../timeline/amend/replacement';

export interface CampaignProps {
  campaignId: string;
}

/** A game's own screens. */
export interface GameRoutes extends GameName {
  /** Under /squads/:squadId/:slug. Other screens link to setup, challenges and box. */
  squadRoutes: RouteObject[];
  /** Under /campaigns/:campaignId. */
  campaignRoutes: RouteObject[];
  /** The mutation that plays an action, for the outbox to send. */
  play: DocumentInput;
}

export interface SpotProps {
  /** The variables that ask for the table at a moment, with the draft's edits in place. */
  asked: Proposal & { campaignId: string; moment: number };
  /** The moment that is replaced, with the claims that it made. Undefined for an insertion. */
  replaced: { parent: number | null; span: number | null; claims: Claim[] } | undefined;
  /** What the table offered there, to be shown beside the forms. */
  options: ReactNode;
}

/** A game's operations for amending, which differ only in the type of its actions. */
export interface Amending extends Record<'spot' | 'preview' | 'amend', DocumentNode> {
  /** Forms for what no option offers, such as a correction. They send through the controls around them. */
  Forms: ComponentType<SpotProps>;
  /** The action that withdraws a claim. */
  withdrawal: (span: number, challenge: string) => Record<string, unknown>;
}

/** What a game brings to the screens that all games share. Each part asks for its own data. */
export interface GameParts extends GameName {
  /** Which expansions the squad owns. */
  Expansions?: ComponentType;
  /** The squad's next reward. */
  NextReward?: ComponentType;
  /** What removing a member from the squad would do to the games in play. */
  RemovalWarning?: ComponentType<{ memberId: string }>;
  /** The button that sets a suggested game up. */
  TakeUp: ComponentType<TakeUpProps>;
  /** Buttons for what to record now. */
  NextSteps: ComponentType<CampaignProps>;
  amending: Amending;
  /** A campaign as it stands. */
  Standing: ComponentType<CampaignProps>;
  /** A campaign as it stood at a moment, to look at only. */
  StandingAt: ComponentType<CampaignProps & { at: number }>;
}

export interface GameTable {
  /** The whole screen, for the campaign in the address. */
  Table: ComponentType;
  /** The same for the whole room to look at: no controls, and no secrets. */
  BigScreen: ComponentType;
}
