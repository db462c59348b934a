/** What can be shown to others. A campaign without a span is the whole of it. */
export type FeatSubject =
  { medal: number } | { challenge: string; box: string | undefined } | { campaignId: string; span?: number };
