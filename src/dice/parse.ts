import { quoted } from '../base/errors.ts';
import { checkedCount, checkedSides, MOST_CHARACTERS, MOST_NESTING, refuse } from './limits.ts';
import { calculate, type Operation } from './operations.ts';
import { parseRules } from './parse-rules.ts';
import { Scanner } from './scanner.ts';
import { constant, plainPool, type Pool, type Term } from './terms.ts';

/** Tells a die with no count from a name that starts with d. */
const BARE_DIE = /d\s*[\d%(]|df(?![a-z])/iy;
const HIGH_LESS_LOW = /h\s*\p{Dash}\s*l(?![a-z\d])/iuy;
const FUNCTIONS = ['floor', 'ceil', 'round', 'abs', 'min', 'max', 'clamp'] as const;
const ZERO = constant(0);
const ONE = constant(1);
const SIX = constant(6);

/** Whatever holds no dice and no names is worked out here, so that its faults show before any roll. */
export function parseDice(text: string): { term: Term; names: string[] } {
  if (text.length > MOST_CHARACTERS) refuse(text, 'the text is past the limit of 1,000 characters. Shorten it.');
  const parser = new Parser(text);
  const term = parser.sum();
  if (parser.next === ')') parser.fail('this ")" closes nothing. Remove it');
  if (parser.next !== '') parser.fail('this is not understood. Join the parts with + - * or /, or remove it');
  return { term, names: parser.names };
}

class Parser extends Scanner {
  readonly names: string[] = [];
  #depth = 0;
  #dice = 0;

  sum(): Term {
    let term = this.#product();
    for (;;) {
      if (this.take('+')) term = this.#call('add', term, this.#product());
      else if (this.take('-')) term = this.#call('subtract', term, this.#product());
      else return term;
    }
  }

  #product(): Term {
    let term = this.#signed();
    for (;;) {
      if (this.take('*') || this.take('x') || this.take('×')) term = this.#call('multiply', term, this.#signed());
      else if (this.take('/') || this.take('÷')) term = this.#call('divide', term, this.#signed());
      else return term;
    }
  }

  /** Every way of nesting passes through here. */
  #signed(): Term {
    if (this.#depth++ > MOST_NESTING) this.fail('the nesting is past the limit of 50 deep. Flatten it');
    let term: Term;
    if (this.take('-')) term = this.#call('subtract', ZERO, this.#signed());
    else term = this.take('+') ? this.#signed() : this.#power();
    this.#depth--;
    return term;
  }

  #power(): Term {
    const base = this.#operand();
    if (this.next === '*' && this.text[this.at + 1] === '*') this.moveTo(this.at + 2);
    else if (!this.take('^')) return base;
    return this.#call('power', base, this.#signed());
  }

  #operand(): Term {
    const amount = this.#amount();
    if (amount) return this.next === 'd' ? this.#pool(amount) : amount;
    if (this.sees(BARE_DIE)) return this.#pool(ONE);
    if (this.takeMatch(HIGH_LESS_LOW)) {
      return this.#call('abs', this.#call('subtract', plainPool(ONE, SIX), plainPool(ONE, SIX)), ZERO);
    }
    const start = this.at;
    const name = this.takeWord() ?? this.fail('a number or dice such as 2d6 should come here');
    if (this.take('(')) {
      const result = this.#function(name, start);
      return this.next === 'd' ? this.#pool(result) : result;
    }
    if (!this.names.includes(name)) this.names.push(name);
    return { kind: 'name', name };
  }

  /** A number, or anything in parentheses. */
  #amount(): Term | undefined {
    const number = this.takeNumber();
    if (number !== undefined) return constant(number);
    if (!this.take('(')) return undefined;
    const term = this.sum();
    this.#close();
    return term;
  }

  #pool(count: Term): Pool {
    this.take('d');
    const pool = this.#die(count);
    parseRules(this, pool);
    if (count.kind === 'constant') checkedCount(this.text, (this.#dice += checkedCount(this.text, count.value)));
    if (pool.sides.kind === 'constant') checkedSides(this.text, pool, pool.sides.value);
    return pool;
  }

  #die(count: Term): Pool {
    if (this.take('%')) return plainPool(count, constant(100));
    if (this.take('f')) return plainPool(count, constant(3), -1);
    const bare = this.next !== '(';
    const sides = this.#amount() ?? this.fail('the number of sides is missing, as in 3d6');
    if (bare && sides.kind === 'constant' && (sides.value === 66 || sides.value === 666)) {
      return plainPool(count, SIX, 1, String(sides.value).length);
    }
    return plainPool(count, sides);
  }

  #function(typed: string, start: number): Term {
    const name =
      FUNCTIONS.find((known) => known === typed.toLowerCase()) ??
      this.fail(`${quoted(typed, 20)} is not a function. Use one of ${FUNCTIONS.join(', ')}`, start);
    const given = this.#arguments();
    if (name === 'min' || name === 'max') {
      if (given.length < 2) this.fail(`${name} takes two or more values, as in ${name}(1d6, 3)`, start);
      return given.reduce((left, right) => this.#call(name, left, right));
    }
    if (name === 'clamp') {
      if (given.length !== 3) this.fail('clamp takes a value, its least and its most, as in clamp(2d6, 3, 9)', start);
      return this.#call('max', this.#call('min', given[0]!, given[2]!), given[1]!);
    }
    if (given.length !== 1) this.fail(`${name} takes one value. Leave commas out of its numbers`, start);
    return this.#call(name, given[0]!, ZERO);
  }

  #arguments(): Term[] {
    const wasInFunction = this.inFunction;
    this.inFunction = true;
    const given = [this.sum()];
    while (this.take(',')) given.push(this.sum());
    this.#close();
    this.inFunction = wasInFunction;
    return given;
  }

  #close(): void {
    if (!this.take(')')) this.fail('a ")" is missing');
  }

  #call(operation: Operation, left: Term, right: Term): Term {
    if (left.kind !== 'constant' || right.kind !== 'constant') return { kind: 'call', operation, left, right };
    return constant(calculate(this.text, operation, left.value, right.value));
  }
}
