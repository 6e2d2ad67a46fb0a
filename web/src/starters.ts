/** What each editor holds before its user has written anything. */
import type { Language } from "./languages";

export type Starter = Record<Language["name"], string>;

export const emptySolution: Starter = {
  JavaScript: `// As on a judge: read standard input, and print the answer.
const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
const numbers = tokens.map(Number); // or BigInt, past 2^53

console.log(numbers[0]);
`,
  Python: `# As on a judge: read standard input, and print the answer.
import sys
numbers = list(map(int, sys.stdin.read().split()))

print(numbers[0])
`,
};

export const nothing: Starter = { JavaScript: "", Python: "" };

const readArray = `const [n, ...a] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);`;

export const exampleSolution: Starter = {
  JavaScript: `${readArray}
let best = 0, ending = 0;
for (const value of a) {
  ending = Math.max(value, ending + value);
  best = Math.max(best, ending);
}
console.log(best);
`,
  Python: `n = int(input())
best = ending = 0
for value in map(int, input().split()):
    ending = max(value, ending + value)
    best = max(best, ending)
print(best)
`,
};

export const exampleBruteForce: Starter = {
  JavaScript: `${readArray}
let best = -Infinity;
for (let i = 0; i < n; i++)
  for (let j = i, sum = 0; j < n; j++) best = Math.max(best, (sum += a[j]));
console.log(best);
`,
  Python: `n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[i:j]) for j in range(n + 1) for i in range(j)))
`,
};
