// PDF.js extends the global Iterator as it loads, and Node 20 has the prototype without the name.
globalThis.Iterator ??= { prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())) };

export { extractText, getDocumentProxy } from 'unpdf';
