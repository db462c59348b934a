import audit from '../../screens/audit/messages/fr.json';
import box from '../../components/box/messages/fr.json';
import challenges from '../../components/challenges/messages/fr.json';
import device from '../../device/messages/fr.json';
import feats from '../../components/feats/messages/fr.json';
import mandalorian from '../../games/mandalorian/messages/fr.json';
import vSabotage from '../../games/v-sabotage/messages/fr.json';
import member from '../../screens/member/messages/fr.json';
import outbox from '../../outbox/messages/fr.json';
import playDetails from '../../components/play-details/messages/fr.json';
import rules from '../../screens/rules/messages/fr.json';
import statistics from '../../screens/statistics/messages/fr.json';
import table from '../../components/table/messages/fr.json';
import timeline from '../../screens/timeline/messages/fr.json';
import transfer from '../../screens/transfer/messages/fr.json';
import shared from './fr.json';

export const messages = {
  ...shared,
  audit,
  box,
  challenges,
  device,
  feats,
  member,
  outbox,
  playDetails,
  rules,
  statistics,
  table,
  timeline,
  transfer,
  vSabotage,
  mandalorian,
};
