import fc from "fast-check";

fc.configureGlobal({ seed: 1931, numRuns: 60 });
