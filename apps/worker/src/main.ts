import './ports/node-globals';
import 'reflect-metadata';
import { expose } from 'comlink';
import { certificates } from './certificates';
import { copies } from './copy/copies';
import { device } from './device/device';
import { setBrowserPlatform } from './ports/platform';
import type { WorkerHost } from './protocol';

setBrowserPlatform();
expose({ device, copies, certificates } satisfies WorkerHost);
