import { client } from './client';

export const challenge = (name) => `vs.challenge.${name}`;
export const win = (claims = [], report = {}) => ({
  debriefTerrain: { result: 'WON', claims: claims.map(challenge), ...report },
});
export const loss = { debriefTerrain: { result: 'LOST' } };
export const claim = (name, terrain = 1) => ({ claim: { terrain, challenges: [challenge(name)] } });
export const withdraw = (name, terrain = 1) => ({ withdrawClaim: { terrain, challenge: challenge(name) } });

export const setup = {
  operations: ['snowflake', 'silence'],
  modes: ['XP', 'CAMPAIGN'],
  commandos: ['SNIPER', 'SCOUT'],
};

const POSITION = 'version head { number } redoable { number }';

/** A campaign, as one member plays it. */
export function campaignOf(member, campaignId) {
  const command = (field, args) => member.call(field, { campaignId, ...args }, POSITION);
  return {
    id: campaignId,
    read: (selection = POSITION) => member.call('campaign', { id: campaignId }, selection),
    play: (action, args = {}) => command('playVSabotage', { action, ...args }),
    undo: (moment, args = {}) => command('undo', { moment, ...args }),
    redo: (args = {}) => command('redo', args),
    rewind: (to, args = {}) => command('rewind', { to, ...args }),
    archive: (archived, args = {}) => command('archiveCampaign', { archived, ...args }),
    discard: (discarded, args = {}) => command('discardCampaign', { discarded, ...args }),
  };
}

export async function newSquad(server, name = 'Baker Street') {
  const { token, squad } = await client(server).call('createSquad', { name }, 'token squad { id }');
  const squadId = squad.id;
  const owner = client(server, token);
  const read = (selection) => owner.call('squad', { id: squadId }, selection);
  const invite = (role) => owner.call('invite', { squadId, role }, 'code invitation { id }');
  return {
    squadId,
    owner,
    read,
    invite,
    ticked: async () => (await read('medals { ticked }')).medals.map(({ ticked }) => ticked).filter(Boolean),
    async start(args = {}) {
      return campaignOf(owner, (await owner.call('startVSabotage', { squadId, setup, ...args }, 'id')).id);
    },
    async admit(role, name = 'Nancy') {
      const { code } = await invite(role);
      const { token, member } = await client(server).call('acceptInvitation', { code, name }, 'token member { id }');
      return { ...client(server, token), id: member.id, code };
    },
  };
}

const STATE = `headline status ... on VSabotageState {
  checklist team { id } fallen { id } medalCards { name } setup { labels } terrains { name status eliminated { id } }
}`;

/** All that a squad can read, bar ids, hashes and times unless they are asked for. */
export function everything({ unique }) {
  const also = (fields) => (unique ? fields : '');
  const audit = `verdict span scored claimed reason caveats evidence { number } conditions { finding moments } ${also('campaignId')}`;
  const moment = `number parent depth counts summary details ${also('at hash by { id }')}`;
  return `name example members { name role revoked ${also('id')} } medals { boxes ticked earned cards { name } }
    vSabotageBox { expansions operations { id name owned } }
    challenges(game: V_SABOTAGE) { challenge { id } earned withinReach audits { ${audit} } }
    campaigns { totalCount edges { ${also('cursor')} node {
      ${also('id startedAt')} name archived ${POSITION} state { ${STATE} } first: state(at: 1) { ${STATE} }
      audits { ${audit} } prospects(span: 1) { standing earned }
      moments { edges { node { number } } } allMoments { edges { node { ${moment} } } }
    } } }`;
}
