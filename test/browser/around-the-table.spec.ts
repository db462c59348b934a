// Before and after a game. The files share one server and one browser, which take seconds to start.
import './around-the-table/squad';
import './around-the-table/members';
import './around-the-table/campaign';
import './around-the-table/corrections';
import './around-the-table/history';
import './around-the-table/feats';
import './around-the-table/progress';
import './around-the-table/statistics';
import './around-the-table/transfer';
import './around-the-table/discard';
import './around-the-table/deletion';
import './around-the-table/box';
