import { useEffect } from 'react';
import { useLocale } from 'use-intl';
import { headersFor } from '../api/client';
import { keepCopy } from '../api/copy';
import { forecastSquad } from '../api/forecast';
import { watchDevice } from '../api/watch-device';
import { openSocket, watchSquad } from '../api/watch-squad';
import { fetchScreensAhead } from '../device/build';
import { isSite } from '../device/site';
import { askToKeepData } from '../device/storage';
import { useStored } from '../device/stored';
import { startForecaster } from '../outbox/forecaster';
import { startOutboxSender } from '../outbox/outbox-sender';

/** The requests of the screen that is open go first. */
const FETCH_AHEAD_AFTER_MS = 2000;

/** Follows a squad's changes and sends its commands. For a squad on a server, it also keeps the copy for offline play. */
export function useHome(squadId: string, token: string): void {
  const language = useLocale();
  const [socket, isForecast] = [useStored(openSocket), useStored(forecastSquad) === squadId];

  useEffect(() => (isSite ? watchDevice : watchSquad)({ squadId, token }, language), [squadId, token, language]);
  useEffect(() => startOutboxSender(squadId, headersFor(language, token, squadId)), [squadId, token, language]);
  useEffect(() => {
    if (!isSite) return startForecaster({ squadId, token }, language);
    void askToKeepData();
    return undefined;
  }, [squadId, token, language]);

  // A forecast starts afresh whenever its copy grows, so the copy waits until the outbox is empty.
  useEffect(
    () => (socket && !isForecast ? keepCopy({ squadId, token }, socket) : undefined),
    [squadId, token, socket, isForecast],
  );
  useEffect(() => {
    const timer = socket && setTimeout(fetchScreensAhead, FETCH_AHEAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [socket]);
}
