#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

// Only what is loaded after this is cached.
enableCompileCache();
void import('./program.ts').then(({ run }) => run(new URL('web', import.meta.url)));
