import fc from 'fast-check';

// The same cases every run, unless a longer search is asked for.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 2026) });
