// Writes schema.graphql from the built API.
import 'reflect-metadata';
import { writeFileSync } from 'node:fs';
import { schemaText } from '../dist/libs/engine/src/schema/schema.js';

writeFileSync(new URL('../schema.graphql', import.meta.url), await schemaText());
