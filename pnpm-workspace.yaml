packages:
  - packages/*
  - apps/*
  - bench

# Their binaries come as optional dependencies, so their install scripts are not needed.
ignoredBuiltDependencies:
  - dprint
  - esbuild
