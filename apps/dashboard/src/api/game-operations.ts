/**
 * The operations that every game has, under names that hold its own: `playVSabotage` for the game `V_SABOTAGE`.
 * Whoever sends one adds the fragment that it spreads.
 */
export function gameOperations(gameId: string): Record<'play' | 'pastOptions' | 'previewAmendment' | 'amend', string> {
  const game = gameId.toLowerCase().replace(/(?:^|_)(.)/g, (_, initial: string) => initial.toUpperCase());
  const variables = `$campaignId: ID!, $edits: [${game}Edit!]!, $overrideRefused: Boolean!`;
  const amendment = 'campaignId: $campaignId, edits: $edits, overrideRefused: $overrideRefused';

  return {
    play: `mutation Play${game}($campaignId: ID!, $action: ${game}Action!, $expectedVersion: Int!, $commandId: ID) {
      campaign: play${game}(
        campaignId: $campaignId, action: $action, expectedVersion: $expectedVersion, commandId: $commandId
      ) { ...SavedFields }
    }`,
    pastOptions: `query ${game}PastOptions(${variables}, $moment: Int!) {
      preview: preview${game}Amendment(${amendment}) {
        stateBefore(moment: $moment) { ... on ${game}State { options { ...PastOptionFields } } }
        stateAfter(moment: $moment) { ... on ${game}State { options { ...PastOptionFields } } }
      }
    }`,
    previewAmendment: `query Preview${game}Amendment(${variables}) {
      preview: preview${game}Amendment(${amendment}) { ...PreviewFields }
    }`,
    amend: `mutation Amend${game}(${variables}, $expectedVersion: Int!, $note: String, $commandId: ID) {
      amend${game}(
        ${amendment}, dropRefused: true, note: $note, expectedVersion: $expectedVersion, commandId: $commandId
      ) { id }
    }`,
  };
}
