export { explainXtree, type NeighbourVerdict, type XtreeExplanation } from './explain-xtree.js';
export { maximin, type MaximinOptions, type MaximinResult } from './maximin.js';
export { standardStrategy, zigZagPlacement } from './standard.js';
export { xtreeAnswer } from './xtree.js';
