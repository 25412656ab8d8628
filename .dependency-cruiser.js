// The rules for imports, which `npm run lint` checks. docs/architecture.md draws the arrows.

/** The libraries that each library may import, besides `common`. */
const ARROWS = {
  common: [],
  capture: ['input'],
  'slide-geometry': [],
  input: [],
  'fish-core': [],
  'fish-engine': [],
  'fish-strategy': ['fish-core', 'fish-engine'],
  'fish-referee': ['fish-core'],
  'fish-remote': ['fish-core', 'fish-referee', 'fish-strategy', 'input'],
  'fish-harness': ['fish-core', 'fish-referee', 'fish-strategy', 'input'],
  ui: [],
  'board-view': ['fish-core', 'fish-referee', 'ui'],
};

const TESTS = String.raw`\.test\.ts$`;
const PURE = { path: '^packages/(?!fish-remote/|common/src/node/)[^/]+/src/', pathNot: TESTS };

export default {
  forbidden: [
    { name: 'no-circular', from: {}, to: { circular: true } },
    {
      name: 'no-unresolved',
      from: { path: '/src/', pathNot: TESTS },
      // Vite's plugins make the virtual modules.
      to: { couldNotResolve: true, pathNot: '^virtual:' },
    },
    {
      name: 'no-node-in-a-pure-library',
      from: PURE,
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-node-through-common', from: PURE, to: { path: '^packages/common/src/node/' } },
    ...Object.entries(ARROWS).map(([library, below]) => ({
      name: `${library}-follows-the-arrows`,
      from: { path: `^packages/${library}/src/`, pathNot: TESTS },
      to: {
        path: '^(packages|apps|bench)/',
        pathNot: `^packages/(${[library, 'common', ...below].join('|')})/`,
      },
    })),
    {
      name: 'apps-stay-apart',
      from: { path: '^apps/([^/]+)/src/' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      name: 'searches-stay-apart',
      from: { path: '^packages/fish-strategy/src/(maximin|engine)/', pathNot: TESTS },
      to: {
        path: '^packages/fish-strategy/src/(maximin|engine)/',
        pathNot: '^packages/fish-strategy/src/$1/',
      },
    },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/dist/' },
    // A circle of types is a circle too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@proj/source', 'types', 'import', 'default'],
    },
  },
};
