import { expect, test } from 'vitest';
import { percent, twoDecimals } from '../../src/engine/primitives/numbers.ts';

// Eighths are exact in binary, so these are true ties.
test.each([
  [0.125, '0.12'],
  [0.375, '0.38'],
  [0.625, '0.62'],
  [0.875, '0.88'],
  [99.625, '99.62'],
  [103.125, '103.12'],
])('the tie %d goes to the even digit: %s', (value, text) => {
  expect(twoDecimals(value)).toBe(text);
});

test.each([
  [2.675, '2.67'], // held as 2.67499999999999982…
  [0.005, '0.01'], // held as 0.00500000000000000010…
  [0.125 + 2 ** -55, '0.13'], // the next number after a tie
  [0.25, '0.25'],
  [99.999, '100.00'],
  [0, '0.00'],
])('%d is no tie and goes to the nearest: %s', (value, text) => {
  expect(twoDecimals(value)).toBe(text);
});

test('a percentage is rounded after it is scaled', () => {
  // 1/32 = 3.125% and 3/32 = 9.375%.
  expect([1 / 32, 3 / 32, 2 / 3, 1].map(percent)).toEqual(['3.12', '9.38', '66.67', '100.00']);
});
