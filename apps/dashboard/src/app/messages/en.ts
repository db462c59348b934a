import audit from '../../screens/audit/messages/en.json';
import box from '../../components/box/messages/en.json';
import challenges from '../../components/challenges/messages/en.json';
import device from '../../device/messages/en.json';
import feats from '../../components/feats/messages/en.json';
import mandalorian from '../../games/mandalorian/messages/en.json';
import vSabotage from '../../games/v-sabotage/messages/en.json';
import member from '../../screens/member/messages/en.json';
import outbox from '../../outbox/messages/en.json';
import playDetails from '../../components/play-details/messages/en.json';
import rules from '../../screens/rules/messages/en.json';
import statistics from '../../screens/statistics/messages/en.json';
import table from '../../components/table/messages/en.json';
import timeline from '../../screens/timeline/messages/en.json';
import transfer from '../../screens/transfer/messages/en.json';
import shared from './en.json';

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
