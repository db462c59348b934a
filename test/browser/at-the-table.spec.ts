// While a game is played. The files share one server and one browser, which take seconds to start.
import './at-the-table/key-moments';
import './at-the-table/live-log';
import './at-the-table/at-a-glance';
import './at-the-table/mandalorian';
import './at-the-table/traffic';
import './at-the-table/bad-network';
import './at-the-table/double-taps';
