packages:
  - apps/*
  - packages/*

catalog:
  "@types/node": ^20.19.43
  "@types/react": ^19.2.0
  fast-check: ^4.11.1
  react: ~19.3.0
  typescript: ~6.0.3
  vitest: ^4.1.12
  zod: ^4.6.7

# Their binaries come as optional dependencies, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - sharp

# Undoes .npmrc, which is meant for npm alone.
loglevel: info
