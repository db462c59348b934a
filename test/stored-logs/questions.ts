// Facts only: a text may be reworded, and a rule may change which options are legal, without changing a stored game.

const sourced = '{ value source }';
const audit = 'challenge { id } box span verdict claimed scored campaignId evidence { number }';
const threat = '{ id name health classes { id } abilities { id } tier { id } role { id } }';
const deck = '{ source value { strength tactical } }';
const sheet = (game) => `challenges(game: ${game}) { challenge { id } earned audits { ${audit} } }`;
const statistics = (game) => `statistics(game: ${game}) { points { at total } winRates { dimension id played won } }`;

export const queries = {
  squad: `query($id: ID!) { squad(id: $id) {
    name example me { id role } members { id name role revoked } medals { boxes ticked earned cards { name colour } }
    vSabotage: ${sheet('V_SABOTAGE')} mandalorian: ${sheet('MANDALORIAN')}
    campaigns(first: 100) { totalCount edges { node { id game name archived startedAt version } } }
  } }`,
  box: `query($id: ID!) { squad(id: $id) {
    vSabotageBox {
      expansions operations { id name stages } terrains { id name box commandos ${sourced} }
      counts { counts { id value source } } kits { commando { id } items { id } source }
      layouts { key objectives entrances commandos } xpCards { id colour source }
    }
    mandalorianBox {
      characters { character { id } health ${sourced} cards ${deck} } childCards ${deck} counts { id value source }
      missions { id extraSlots ${sourced} child required { id } } threats ${threat}
    }
  } }`,
  statistics: `query($id: ID!) { squad(id: $id) { vSabotage: ${statistics('V_SABOTAGE')} mandalorian: ${statistics('MANDALORIAN')} } }`,
  campaign: `query($id: ID!) { campaign(id: $id) {
    paper imported { source date result names minutes comment } forkedFrom { number } undoable
    version head { number } redoable { number } audits { ${audit} } moments { totalCount }
    allMoments(first: 100) { totalCount edges { node { number parent depth amends edit counts at hash by { id } } } }
  } }`,
  state: `query($id: ID!, $at: Int) { campaign(id: $id) { state(at: $at) { status
    ... on VSabotageState {
      turn phase digital team { id } fallen { id } medalCards { name colour }
      setup { modes modifiers operations terrain expansion veteran ssTokens commandos { id } }
      tokens { dangerFaceDown dangerInReserve dangerPile fleeTokens luckFaceDown luckInReserve }
      terrains {
        number stage status log alarm armedTnt entrances objectivesDone
        commandos { id } replacements { id } down { id } eliminated { id }
      }
      troopers {
        commando { id } terrain wounds actionPoints bonusTokens visible uniform critical done active
        items { id } cards { id faceDown }
      }
    }
    ... on MandalorianState {
      turn step beacon planningDiscard { id } runs { difficulty missions status brokenBy }
      missions { number result log setup { mission board bis mode difficulty players warlord characters { id } } }
      figures { character { id } damage condition abilityReady carriesChild planning { id } }
      enemies { number damage disrupt threat { id } } slots { id strengths disrupt tactical used }
      seats { number member current handSize hasMotivation shownMotivation won secrets { motivation hand } }
    }
  } } }`,
};
