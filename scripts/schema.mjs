// Writes schema.graphql and the schema of box files from the built API.
import 'reflect-metadata';
import { writeFileSync } from 'node:fs';
import { boxFileSchemaText, schemaText } from '../dist/libs/engine/src/schema/schema.js';

writeFileSync(new URL('../schema.graphql', import.meta.url), await schemaText());
writeFileSync(new URL('../apps/dashboard/public/box-schema.json', import.meta.url), boxFileSchemaText());
