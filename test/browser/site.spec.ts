// The build that needs no server. The files share one browser.
import './site/playing';
import './site/app';
import './site/storage';
import './site/backups';
import './site/kills';

jest.setTimeout(180_000);
