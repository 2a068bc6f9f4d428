import legacy from './legacy.cjs';
export const { walk: shortestWalk } = legacy;
