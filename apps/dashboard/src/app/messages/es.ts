import audit from '../../screens/audit/messages/es.json';
import box from '../../components/box/messages/es.json';
import challenges from '../../components/challenges/messages/es.json';
import device from '../../device/messages/es.json';
import feats from '../../components/feats/messages/es.json';
import mandalorian from '../../games/mandalorian/messages/es.json';
import vSabotage from '../../games/v-sabotage/messages/es.json';
import member from '../../screens/member/messages/es.json';
import outbox from '../../outbox/messages/es.json';
import playDetails from '../../components/play-details/messages/es.json';
import rules from '../../screens/rules/messages/es.json';
import statistics from '../../screens/statistics/messages/es.json';
import table from '../../components/table/messages/es.json';
import timeline from '../../screens/timeline/messages/es.json';
import transfer from '../../screens/transfer/messages/es.json';
import shared from './es.json';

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
