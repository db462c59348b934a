export * from './branches';
export * from './chain';
export * from './fold';
export * from './travel';
export * from './tree';
