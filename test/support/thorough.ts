/** `.ci/run` adds the long tests, and more cases of the random ones. */
export const IS_THOROUGH = Boolean(process.env.REFEREE_ALL_TESTS);
