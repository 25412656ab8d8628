packages:
  - packages/*
  - apps/*
  - bench

# Their binaries come as optional dependencies, so their install scripts are not needed.
ignoredBuiltDependencies:
  - dprint
  - esbuild

# So that the examples, and any script in the root, can import the libraries.
publicHoistPattern:
  - '@proj/*'
