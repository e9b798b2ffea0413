import { expect, it } from 'vitest';
import { decodeText } from '../../src/tables/decode.ts';
import { notices, problems, read, titles } from './reading.ts';

const TAR_AND_FUR = '1d4: 1-3 Tar | 4 Fur';

it.each([
  ['commas', 'd4,Smell\n1-3,Tar\n4,Fur'],
  ['no header', '1-3,Tar\r\n4,Fur\r\n\r\n'],
  ['semicolons under a title', 'Smells, cellar;\n;\nRoll;Smell\n1–3;Tar\n4;Fur'],
  ['tabs', 'Roll\tSmell\n1-3\tTar\n4\tFur'],
  ['pipes', '1-3|Tar\n4|Fur'],
  ['a sep line', 'sep=;\n1-3;Tar\n4;Fur'],
  ['padding', ' 1-3 , "Tar"\n 4 , "Fur"'],
  ['an empty margin', ',,\n,d4,Smell\n,1-3,Tar\n,4,Fur'],
  ['the roll last', 'Smell,d4\nTar,1-3\nFur,4'],
  ['cells kept as text', '"=""1-3""",Tar\n4.0,Fur'],
  ['a repeated header and a total', 'd4,Smell\n1-3,Tar\nd4,Smell\n4,Fur\nTotal,2'],
  ['weights', 'Smell,Weight\nTar,3\nFur,1\nMud,0'],
  ['weights first', 'Weight,Smell\n3,Tar\n1,Fur'],
  ['weights with no header', 'Tar,3\nFur,1'],
  ['ends in two columns', 'Min,Max,Smell\n1,3,Tar\n4,4,Fur'],
  ['scientific numbers', '1-3,Tar\n4.00E+00,Fur'],
  ['a date', '3-Jan,Tar\n4,Fur'],
])('reads %s, from a file or a paste', (_, text) => {
  expect(read(text, 'smells.csv')).toBe(TAR_AND_FUR);
  expect(read(text)).toBe(TAR_AND_FUR);
});

it.each([
  ['quotes', '\uFEFF1,"Owls, 1d4, ""wise"""\n2,"Two\nlines"', '1d2: 1 Owls, 1d4, "wise" | 2 Two lines'],
  ['commas left unquoted', 'd2,Find\n1,Owls, asleep\n2,Key', '1d2: 1 Owls, asleep | 2 Key'],
  ['speech between tabs', '1\t"Halt" he says\n2\tKey', '1d2: 1 "Halt" he says | 2 Key'],
  ['percentages', 'Tar,12.5%\nFur,87.5%', '1d1000: 1-125 Tar | 126-1000 Fur'],
  ['decimal commas', 'Smell;Chance\nTar;0,5\nFur;1', '1d15: 1-5 Tar | 6-15 Fur'],
  ['one column', 'Tar\nFur, wet\nMud', '1d3: 1 Tar | 2 Fur, wet | 3 Mud'],
  ['a table a column', 'Given,Family\nAud,Marsh\nUlf,', '1d2: 1 Aud | 2 Ulf\n1d1: 1 Marsh'],
  [
    'a table a column, with rolls',
    'd2,Given,Family\n1,Aud,Marsh\n2,Ulf,Reed',
    '1d2: 1 Aud | 2 Ulf\n1d2: 1 Marsh | 2 Reed',
  ],
  ['details', 'd2,Beast,No.\n1,Wolf,2d4\n2,Bear,1', '1d2: 1 Wolf; No.: 2d4 | 2 Bear; No.: 1'],
  ['figures that are no rolls', 'Beast,HD\nWolf,2\nBear,3', '1d2: 1 Wolf; HD: 2 | 2 Bear; HD: 3'],
  ['numbers as results', 'd2,Gold\n1,10\n2,50', '1d2: 1 10 | 2 50'],
  [
    'a roll column a terrain',
    'Wood,Hill,Beast\n1-3,-,Boar\n4,1-2,Wolf\n-,3-4,Goat',
    '1d4: 1-3 Boar | 4 Wolf\n1d4: 1-2 Wolf | 3-4 Goat',
  ],
  ['stacked tables', 'd2,Smell\n1,Tar\n2,Fur\n\nSounds\nd4,Sound\n1-4,Drip', '1d2: 1 Tar | 2 Fur\n1d4: 1-4 Drip'],
  ['stacked tables with no headers', '1,Tar\n2,Fur\n\n1,Drip\n2,Bell', '1d2: 1 Tar | 2 Fur\n1d2: 1 Drip | 2 Bell'],
  ['rows sorted by text', '2,Fur\n3,Mud\n1,Tar', '1d3: 2 Fur | 3 Mud | 1 Tar'],
  ['merged cells', '1,A cart\n,with no horse\n2,Key', '1d2: 1 A cart with no horse | 2 Key'],
  ['thousands', '1-999;Tar\n1,000-2,000;Fur', '1d2000: 1-999 Tar | 1000-2000 Fur'],
])('reads %s', (_, text, tables) => {
  expect(read(text, 'table.csv')).toBe(tables);
});

it.each([
  ['2-Jan', '10-Mar', 'Nov-40'],
  ['01-Feb', '03-Oct', 'Nov-40'],
  ['1/2/2027', '3/10/2027', '11/1/1940'],
  ['02.01.2027', '10.03.2027', '01.11.1940'],
  ['2027-01-02 00:00:00', '2027-03-10 00:00:00', '2040-11-01 00:00:00'],
])('recovers ranges from dates such as %s, and says so', (first, second, third) => {
  const text = `d100,Sound\n${first},Drip\n${second},Bell\n${third},Cry\n41-00,Hush`;
  expect(read(text, 'a.csv')).toBe('1d100: 1-2 Drip | 3-10 Bell | 11-40 Cry | 41-100 Hush');
  expect(notices(text, 'a.csv')).toContain(`${first} is 1-2`);
});

it('takes titles from above the header, the header, or the file', () => {
  expect(titles('Cellar,\nd2,Smell\n1,Tar\n2,Fur', 'a.csv')).toEqual(['Cellar']);
  expect(titles('d2,Given,Family\n1,Aud,Marsh\n2,Ulf,Reed', 'a.csv')).toEqual(['Given', 'Family']);
  expect(titles('Roll,Result\n1,Tar\n2,Fur', 'C:\\tables\\smells.csv')).toEqual(['smells']);
});

it('loses nothing without saying so', () => {
  expect(problems('1-3,Tar\n3-4,Fur\n6,Mud', 'a.csv')).toMatch(/overlap at 3\..*gap at 5:/);
  expect(notices('d2,Smell\n1,Tar\n2,Fur\nn/a,Mud', 'a.csv')).toMatch(/row 4 \("n\/a Mud"\)/);
  expect(notices('Smell,Weight\nTar,1.200\nFur,0', 'a.csv')).toMatch(/1.200 is 1.2.*"Fur"/);
  expect(() => read('1-3,Tar\n6-4,Fur', 'a.csv')).toThrow(/a.csv: row 2: "6-4"/);
  expect(() => read('1,"Tar\n2,Fur', 'a.csv')).toThrow(/row 1: a quotation mark/);
  expect(() => read('Smell,Weight\nTar,lots', 'a.csv')).toThrow(/row 2: the weight "lots"/);
});

it.each([
  ['UTF-8', Buffer.from('\uFEFF1;Crème brûlée\n2;Pâté épicé')],
  ['UTF-16', Buffer.from('\uFEFF1;Crème brûlée\n2;Pâté épicé', 'utf16le')],
  ['Windows-1252', Buffer.from('1;Crème brûlée\n2;Pâté épicé', 'latin1')],
])('reads a file saved as %s', (_, bytes) => {
  expect(read(decodeText(bytes), 'a.csv')).toBe('1d2: 1 Crème brûlée | 2 Pâté épicé');
});
