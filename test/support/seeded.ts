const { KVLINT_FUZZ_SEED = '7', KVLINT_FUZZ_SCALE = '1' } = process.env;

/** The settings of a property test: always the same quick run, unless the environment asks for another or a longer one. */
export const seeded = (numRuns) => ({ seed: Number(KVLINT_FUZZ_SEED), numRuns: numRuns * Number(KVLINT_FUZZ_SCALE) });
