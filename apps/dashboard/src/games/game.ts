import type { ComponentType, ReactNode } from 'react';
import type { RouteObject } from 'react-router';
import type { Claim } from '../components/amend/amend-form-footer';
import type { AmendmentVariables } from '../components/amend/amendment';
import type { StartSuggestionProps } from '../components/challenges/start-suggestion';
import type { GameName } from '../navigation/game-name';

export interface CampaignProps {
  campaignId: string;
}

/** A game's own screens. */
export interface GameRoutes extends GameName {
  /** Under /squads/:squadId/:slug. Other screens link to setup, challenges and box. */
  squadRoutes: RouteObject[];
  /** Under /campaigns/:campaignId. */
  campaignRoutes: RouteObject[];
}

export interface AmendFormsProps {
  /** The variables that ask for the table at a moment, with the draft's edits in place. */
  asked: AmendmentVariables & { moment: number };
  /** The moment that is replaced, with the claims that it made. Undefined for an insertion. */
  replaced: { parent: number | null; span: number | null; claims: Claim[] } | undefined;
  /** What the table offered there, to be shown beside the forms. */
  options: ReactNode;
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
  StartSuggestion: ComponentType<StartSuggestionProps>;
  /** Buttons for what to record now. */
  NextSteps: ComponentType<CampaignProps>;
  /** Forms for what no option offers in an amendment, such as a correction. They send through the controls around them. */
  AmendForms: ComponentType<AmendFormsProps>;
  /** The action that withdraws a claim. */
  claimWithdrawal: (span: number, challenge: string) => Record<string, unknown>;
}

export interface GameOverview {
  /** A campaign as it stands. */
  Overview: ComponentType<CampaignProps>;
  /** A campaign as it stood at a moment, to look at only. */
  OverviewAt: ComponentType<CampaignProps & { at: number }>;
}

export interface GameTable {
  /** The whole screen, for the campaign in the address. */
  Table: ComponentType;
  /** The same for the whole room to look at: no controls, and no secrets. */
  BigScreen: ComponentType;
}
