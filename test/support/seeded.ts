import * as fc from 'fast-check';

// Property tests try the same cases on every run, so a failure always repeats.
fc.configureGlobal({ seed: 20_270 });
