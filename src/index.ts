export { BadInput } from './base/errors.ts';
