export { explainXtree, type NeighbourVerdict, type XtreeExplanation } from './explain-xtree.js';
export { maximin, type MaximinOptions, type MaximinResult } from './maximin.js';
export { greedyStrategy, randomStrategy } from './simple.js';
export { standardStrategy, zigZagPlacement } from './standard.js';
export { xtreeAnswer, type XtreeInput } from './xtree.js';
