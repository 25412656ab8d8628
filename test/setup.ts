import fc from 'fast-check';

// Seeded, so that a run is the same everywhere. Set these two to search more widely.
fc.configureGlobal({
  seed: Number(process.env.FC_SEED ?? 4500),
  numRuns: Number(process.env.FC_RUNS ?? 200),
  // Nobody reads the counterexample that kills a mutant, so it need not be shrunk.
  endOnFailure: 'STRYKER_MUTATOR_WORKER' in process.env,
});
