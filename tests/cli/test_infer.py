"""From statements, all written for these tests, to layouts and folders."""
import json
import re

from support import FFWD, ROOT, Case, ffwd, run, stress, tree

N = r"The first line contains an integer $n$ ($1 \le n \le 100$). "
LIST = N + r"The second line contains $n$ integers $a_1, \dots, a_n$ ($1 \le a_i \le 500$). "
EDGES = (r"The first line contains two integers $n$ and $m$ ($2 \le n \le 50$, $1 \le m \le 90$). "
         r"Each of the next $m$ lines contains two integers $u$ and $v$ ($1 \le u, v \le n$). ")
ROWS = N + "Each of the next $n$ lines contains "
POINT = r"integers $x_i$ and $y_i$ ($1 \le x_i, y_i \le 9$). "
CASES = (r"The first line contains the number of test cases $q$ ($1 \le q \le 9$). The first line "
         r"of each test case contains $n$ ($1 \le n \le 99$), the number of boxes. ")
WORD = N + "The second line contains a string $s$ of length $n$"

# The Input section, a sample, and a line that the layout must have.
PHRASES = [
    (LIST + "All $a_i$ are distinct.", "2/1 2", "a[n] in 1..500 distinct"),
    (LIST + "They are given in non-decreasing order.", "2/1 2", "a[n] in 1..500 sorted"),
    (LIST + "They are strictly decreasing.", "2/2 1", "a[n] in 1..500 decreasing"),
    (LIST + "Also, $a_i < a_{i+1}$.", "2/1 2", "a[n] in 1..500 increasing"),
    (LIST + r"Also, $a_i \ne a_{i-1}$.", "2/1 2", "require a[i] != a[i-1]"),
    (LIST + "The sum of $a_i$ does not exceed $600$.", "2/1 2", "require sum(a) <= 600"),
    (LIST + "The sum of all $a_i$ is equal to $3n$.", "2/4 2", "require sum(a) == 3*n"),
    (EDGES + "Also, $n$ and $m$ are coprime.", "2 1/1 2", "require gcd(n, m) == 1"),
    (N + "It is guaranteed that $n$ is even.", "2", "require n%2 == 0"),
    (N + "It is guaranteed that $n$ is prime.", "2", "n in 1..100 prime"),
    (N + "The next line contains a permutation $p_1, p_2, ..., p_n$.", "2/2 1",
     "p[n] in 1..n distinct"),
    (N + "The next line contains $n$ positive integers not exceeding $1000$.", "2/2 1",
     "a[n] in 1..1000"),
    (N + r"The next line contains $n-1$ integers $p_2, \dots, p_n$ ($1 \le p_i < i$).", "3/1 2",
     "p[i = 2..n] in 1..i-1"),
    (EDGES + "The graph has no loops or multiple edges.", "2 1/1 2", "repeat m graph(n) simple"),
    (EDGES + "The graph is connected.", "2 1/1 2", "repeat m graph(n) connected"),
    (EDGES + "The edges form a forest.", "2 1/1 2", "repeat m graph(n) acyclic"),
    (EDGES + "All pairs are distinct.", "2 1/1 2", "repeat m distinct"),
    (WORD + " of lowercase letters.", "2/ab", 's[n] of "a-z"'),
    (WORD + ", consisting of characters '.' and '#'.", "2/.#", 's[n] of ".#"'),
    (WORD + ". It is a regular bracket sequence.", "2/()", 's[n] of "()" balanced'),
    (r"The only line contains an integer $x$ ($|x| \le 10^9$).", "-5", "x in -10^9..10^9"),
    (r"The only line contains an integer $x$ ($1 \le x \le 10^{100}$).", "7" * 30,
     "x in 1..10^100"),
    (r"The first line contains $t$ ($1 \le t \le 9$), the number of test cases. The only line of "
     r"each test case contains $l$ and $r$ ($1 \le l < r \le 99$). The sum of $r$ over all test "
     r"cases does not exceed $200$.", "2/1 2/3 4",
     "repeat t\n  l in 1..98, r in l+1..99\nend\nrequire sum(r) <= 200"),
    (N + 'Each of the next $n$ lines contains a query, "1 x" or "2 l r" '
     r"($1 \le x \le 9$, $1 \le l \le r \le n$).", "2/1 5/2 1 2", "    2, l in 1..n, r in l..n"),
    (N + r"The next line contains $n-1$ integers $p_2, \dots, p_n$ ($1 \le p_i < i$). They form a "
     "tree.", "3/1 2", "p[i = 2..n] in 1..i-1"),
    (N + "In hacks, $n$ must be less than $50$.", "2", "n in 1..100"),
    (WORD + " of lowercase letters. It has at least one 'a'.", "2/ab",
     'require count(s, "a") >= 1'),
    (WORD + " of lowercase letters from 'a' to 'j'.", "2/ab", 's[n] of "a-j"'),
    (WORD + " of digits from $1$ to $6$.", "2/16", 's[n] of "1-6"'),
    (WORD + " of digits, without leading zeros.", "2/10", 'require s[1] != "0"'),
    (WORD + r" ($0 \le s_i \le 2$).", "2/02", 's[n] of "0-2"'),
    (WORD + " of lowercase letters and question marks.", "2/a?", 's[n] of "a-z?"'),
    (r"The only line contains integers $x$ and $y$ ($x \ge 1$, $y \ge 1$, $x \cdot y \le 50$).",
     "2 3", "x in 1..50, y in 1..50\nrequire x*y <= 50"),
    (LIST + "The sum of all $a_i$ is even.", "2/1 3", "require sum(a)%2 == 0"),
    (EDGES + "Each road connects two different cities.", "2 1/1 2", "  require u != v"),
    (WORD + r" of letters ($s_i \in \{L, R\}$).", "2/LR", 's[n] of "LR"'),
    (N + r"The next line contains an integer $k$ ($k$ is either $1$ or $-1$).", "2/-1",
     "k in -1..1\nrequire k != 0"),
    (N + "The next line contains $n$ integers. All are no less than $3$ and not more than $50$.",
     "2/3 4", "a[n] in 3..50"),
    (N + r"The next line contains an integer $k$ ($1 \le k \le n$) and a lowercase letter $c$.",
     "2/1 x", 'k in 1..n, c[1] of "a-z"'),
    (r"The only line contains $p$ ($2 \le p \le 99$, $p$ is prime) and $r$ ($1 \le r \le 9$).",
     "7 3", "p in 2..99 prime, r in 1..9"),
    (EDGES + "Also, $n$ and $m$ are different.", "2 1/1 2", "require n != m"),
    (r"The only line contains a string $s$ ($2 \le |s| \le 50$) of lowercase letters. The length "
     "of $s$ is even.", "ab", "require length(s)%2 == 0"),
    (r"The first line contains $t$ ($t \ge 1$), the number of test cases. The only line of each "
     r"test case contains $n$ ($1 \le n \le 99$). The sum of $n$ over all test cases does not "
     "exceed $200$.", "2/1/3", "t in 1..200"),
    (N + r"For 30 points, $n \le 10$.", "20", "subtask small 30: n <= 10"),
    (CASES + "The total number of boxes in all test cases does not exceed $200$.", "2/1/3",
     "q in 1..9\nrepeat q\n  n in 1..99\nend\nrequire sum(n) <= 200"),
    (CASES + r"The sum of n over all test cases does not exceed $2 \cdot 10^2$.", "2/1/3",
     "require sum(n) <= 2*10^2"),
    (CASES + r"Also, $\sum{n}$ does not exceed $200$.", "2/1/3", "require sum(n) <= 200"),
    (CASES + "A string $s$ of length $n$ follows on the second line of each test case, with "
     "characters 'L' and 'R'.", "1/2/LR", '  s[n] of "LR"'),
    (r"The only line contains a string $s$ of $n$ lowercase letters ($2 \le n \le 50$).", "ab",
     's[2..50] of "a-z"'),
    (WORD + ". It can contain only lowercase letters.", "2/ab", 's[n] of "a-z"'),
    (WORD + " of digits '0', '1' or '2'.", "2/02", 's[n] of "012"'),
    (WORD + " of capital letters 'A', 'C' and 'G'.", "2/AC", 's[n] of "ACG"'),
    (r"The only line contains a sequence of $n$ ($2 \le n \le 50$) small letters.", "ab",
     's[2..50] of "a-z"'),
    (r"The first line contains $n$ and $c_0$ ($1 \le n, c_0 \le 9$). Each of the next $n$ lines "
     r"contains two integers. The $i$-th row has numbers $b_i$ and $c_i$ ($1 \le b_i, c_i \le 9$).",
     "1 1/2 3", "  b in 1..9, c in 1..9"),
    (WORD + " of binary digits.", "2/01", 's[n] of "01"'),
    (WORD + " of alphanumeric characters.", "2/a1", 's[n] of "a-zA-Z0-9"'),
    (ROWS + r"an integer $k$ ($1 \le k \le 9$) — a count, followed by a lowercase letter $c$.",
     "1/3 x", '  k in 1..9, c[1] of "a-z"'),
    (ROWS + r"$k$ and $c$ ($1 \le k \le 9$). Here $c$ is a lowercase letter.", "1/3 x",
     '  k in 1..9, c[1] of "a-z"'),
    (ROWS + r"a lowercase string $s_i$ of length $3$ and its cost $c_i$ ($-5 \le c_i \le 5$).",
     "1/abc 2", '  s[3] of "a-z", c in -5..5'),
    (ROWS + r"$k_i$ ($1 \le k_i \le 5$) and $k_i$ integers $b_{i, 1}, b_{i, 2}, \dots, b_{i, k_i}$ "
     r"($1 \le b_{i, 1} < b_{i, 2} < \dots < b_{i, k_i} \le 9$).", "1/3 1 2 3",
     "  k in 1..5, b[k] in 1..9 increasing"),
    (ROWS + POINT + "Also, $y_i - x_i + 1$ is divisible by $3$.", "1/1 3",
     "  require (y-x+1)%3 == 0"),
    (ROWS + POINT + "All $x_i$ are distinct numbers and all $y_i$ are distinct numbers.", "1/1 3",
     "  x in 1..9 distinct, y in 1..9 distinct"),
    (N + r"The next $n$ lines contain integers $a_1, \dots, a_n$ ($1 \le a_i \le 9$).", "2/1/2",
     "repeat n\n  a in 1..9"),
    (N + r"The next $n-1$ lines contain two integers each, the ends of an edge of the tree.",
     "3/1 2/2 3", "repeat n-1 tree(n)\n  a[2] in 1..n"),
    (N + r"The next line contains $n$ integers $a_i$ ($a_i = -1$ or $1 \le a_i \le n$).", "2/-1 2",
     "a[n] in -1..n\nrequire a[i] != 0"),
    (N + r"The next line contains $n$ integers $a_i$ ($0 = a_1 < a_2 < \dots < a_n \le 500$).",
     "2/0 2", "a[n] in 0..500 increasing\nrequire a[1] == 0"),
    (N + "The next line contains $n$ integers, each equal to 0 or 1.", "2/0 1", "a[n] in 0..1"),
    (N + "The next line contains $n$ integers from the range $[2, 70]$.", "2/2 3", "a[n] in 2..70"),
    (N + r"The next line contains $n$ integers ($2 \le b_i \le n$).", "2/2 2", "b[n] in 2..n"),
    (N + r"The next line contains $f(1), f(2), \dots, f(n)$ ($1 \le f(i) \le n$).", "2/2 1",
     "f[n] in 1..n"),
    (N + r"The next line contains a sequence of distinct integers $a_1, \dots, a_n$ "
     r"($1 \le a_i \le 500$).", "2/1 2", "a[n] in 1..500 distinct"),
    (N + r"The next line contains $n$ real numbers $p_i$ ($0 \le p_i \le 1$). They have at most 3 "
     "digits after the decimal point.", "1/0.25", "p[n] in 0..1 digits 3"),
    (LIST + r"The last line contains $k$ ($1 \le k \le a_1 + a_2 + \dots + a_n$).", "2/1 2/3",
     "k in 1..sum(a)"),
    (r"The first line contains $n$ and $m$ ($1 \le n \cdot m \le 50$). Each of the next $n$ lines "
     r"contains $m$ integers $a_{i,j}$ ($1 \le a_{i,j} \le 9$).", "1 2/3 4",
     "n in 1..50, m in 1..50"),
    (r"The only line contains $a$, $b$ and $c$ ($1 \le a \le c \le b \le 1, 000$).", "1 3 2",
     "a in 1..1000, b in a..1000, c in a..b"),
    (r"The only line contains $a$, $b$ and $c$ ($1 \le a, b, c \le 9$, $a \le b$, $2c \ge 4$).",
     "1 3 2", "a in 1..9, b in max(1, a)..9, c in 1..9"),
    (r"The first line contains $x_{max}$ and $n$ ($1 \le x_{max}, n \le 9$). Each of the next $n$ "
     r"lines contains $x_i$ ($1 \le x_i \le x_{max}$).", "5 1/4", "  x in 1..xmax"),
    (ROWS + r"two integers. If it is 1, it is followed by $x$ ($1 \le x \le 9$). If it is 2, it is "
     r"followed by $y$ ($1 \le y \le n$).", "2/1 5/2 1", "    2, y in 1..n"),
    (r"The input has two lines describing 2 points. Each line contains " + POINT +
     "The points are distinct.", "1 2/3 4", "repeat 2 distinct\n  x in 1..9, y in 1..9"),
    (EDGES + "Also, $n$ is not divisible by $m$.", "3 2/1 2/2 3", "require n%m != 0"),
    (EDGES + r"Also, $u \ne v$. There are no two roads connecting the same pair of towns.",
     "2 1/1 2", "repeat m graph(n) simple"),
    (EDGES + "The graph is not always connected.", "2 1/1 2", "repeat m"),
    (EDGES + "There are no self-loops. There may be multiple edges.", "2 1/1 2", "repeat m"),
    (LIST + "They are not given in increasing order.", "2/1 2", "a[n] in 1..500"),
    (ROWS + POINT + r"Also, $x_i = 1$ or $y_i = 1$.", "1/1 3", "  require x == 1 or y == 1"),
    (ROWS + POINT + r"$(x_i, y_i) \ne (x_j, y_j)$ if $i \ne j$.", "1/1 3", "repeat n distinct"),
    (ROWS + r"$n$ integers $a_{i,j}$ ($0 \le a_{i,j} \le 9$). Also, $a_{1,1} = 0$.", "2/0 1/2 3",
     "  require i != 1 or a[1] == 0"),
    (CASES + "An empty line comes before each test case.", "2//1//3", "repeat q\n  blank"),
    (N + 'The next line contains a string $c$. $c$ is either "red" or "blue".', "1/red",
     'c in "red" or "blue"'),
    (LIST + r"The last line contains an integer $x$ ($1 \le x \le 500$). It is guaranteed that $x$ "
     "occurs in $a$.", "2/1 2/2", "x in 1..500 among a"),
    (r"The only line contains $a$ and $b$ ($1 \le a, b \le 9$). $a$ and $b$ are even.", "2 4",
     "require a%2 == 0\nrequire b%2 == 0"),
    (r"The first line contains $m_1$ and $m_2$ ($1 \le m_i \le 9$). The second line contains "
     r"$x_1$ and $x_2$ ($0 \le x_i < m_i$).", "5 5/1 1", "x1 in 0..m1-1, x2 in 0..m2-1"),
    ("The only line contains an integer n (1 ≤ n ≤ 999,999).", "7", "n in 1..999999"),
    ("The only line contains an integer $n$.\nLimits\nSubtask 1 (30 points): $1 \\le n \\le 9$.\n"
     "Subtask 2 (70 points): $1 \\le n \\le 99$.", "7",
     "n in 1..max(9, 99)\nsubtask small 30: 1 <= n and n <= 9"),
]

# The Input section up to a sentence that no layout can state in full, that sentence, and a sample.
LETTERS = WORD + " of characters '.' and '#'. "
PROMISES = [
    (LIST, r"It is guaranteed that for each $1 \le i \le n$ some friend has the card $i$.", "1/1"),
    (LIST, "It is guaranteed that the answer does not exceed $900$.", "1/1"),
    (LIST, "They may be equal but not all of them.", "2/1 2"),
    (EDGES, "It is guaranteed that there are no loops and the given graph is planar.", "2 1/1 2"),
    (LETTERS, "There is exactly one '#'.", "2/.#"),
    (LETTERS, "The first character of $s$ is '.'.", "2/.#"),
    (LETTERS, "It is guaranteed that the last cell is '#'.", "2/.#"),
    (ROWS + POINT, "It is guaranteed that each line describes a fair game.", "1/1 2"),
    (ROWS + POINT, r"The numbers $x_1, y_1, \dots, x_n, y_n$ are distinct.", "1/1 2"),
    (ROWS + POINT + "Each of the next $n$ lines contains " + POINT, "All points are distinct.",
     "1/1 2/3 4"),
    (ROWS + r"integers $x$, $y$ and $r$ ($1 \le x, y, r \le 9$). ", "All points are distinct.",
     "1/1 2 3"),
    (LIST, "Adjacent elements are distinct.", "2/1 2"),
    (LIST, "Note that $n$ is a power of two.", "2/1 2"),
    (LIST, "If $n > 5$, then $a_1 < 9$.", "2/1 2"),
    (LIST, "$a_1 = 1$ or the list is a rainbow.", "2/1 2"),
    (EDGES, "The graph is bipartite.", "2 1/1 2"),
    (EDGES, "The towns are numbered in a way that makes every road short.", "2 1/1 2"),
    (ROWS + POINT, r"Also, $x_i \ne y_j$.", "1/1 2"),
    (N, r"The next line contains $n$ integers $a_i$ ($1 \le a_i \le 9$) — the sizes, from smallest "
     "to largest.", "2/1 2"),
    (LIST, "The total length of the songs does not exceed $900$.", "1/1"),
    (N, "The next line contains a lowercase string $s$ of length $n$, which is a valid name.",
     "2/ab"),
]

# A format block, a sample, and its layout without the ranges.
BLOCK_BOUNDS = r"$1 \le N, M, K_i, A_i, x \le 9$"
BLOCKS = [
    (r"N/A_1/\vdots/A_N/M/K_1\ K_2\ \dots\ K_M", "2/1/2/1/3", "N\nrepeat N\n  A\nend\nM\nK[M]\n"),
    (r"N\ M/A_{1,1}\ \dots\ A_{1,M}/:/A_{N-1,1}\ \dots\ A_{N-1,M}", "2 2/1 2",
     "N, M\nrepeat N-1\n  A[M]\nend\n"),
    (r"N/K_1/A_{1,1}\ \dots\ A_{1,K_1}/:/K_N/A_{N,1}\ \dots\ A_{N,K_N}/M", "2/1/5/2/6 7/3",
     "N\nrepeat N\n  K\n  A[K]\nend\nM\n"),
    (r"M/\text{query}_1/\vdots/\text{query}_M/1\ x/2", "2/1 5/2",
     "M\nrepeat M\n  either\n    1, x\n  or\n    2\n  end\nend\n"),
]

ADDING = "n in 1..10^5\na[n] in 0..10^9\n"
FORMS = {
    "codeforces": """<div class="time-limit"><div>time limit per test</div>3 seconds</div>
<div class="input-specification"><div class="section-title">Input</div><p>The first line contains
<span class="tex-span"><i>n</i></span> (<span class="tex-span">1&nbsp;&le; <i>n</i> ≤ 10<sup
class="upper-index">5</sup></span>).</p><p>The second line contains $$$n$$$ integers $$$a_i$$$
($$$0 \\le a_i \\le 10^9$$$).</p></div><div class="output-specification"><p>The sum.</p></div>
<div class="section-title">Example</div><div class="title">Input</div><pre>2<br>1 2<br></pre>
<div class="title">Output</div><pre>3<br></pre>""",
    "block": """<p>Time Limit: 3 sec / Memory Limit: 1024 MB</p><h3>Constraints</h3>
<ul><li><var>1 \\leq n \\leq 10^5</var></li><li><var>0 \\leq a_i \\leq 10^9</var></li>
<li>All input values are integers.</li></ul><h3>Input</h3>
<p>The input is given from Standard Input in the following format:</p>
<pre><var>n</var>
<var>a_1</var> <var>a_2</var> <var>\\ldots</var> <var>a_n</var>
</pre><h3>Output</h3><p>Print the sum.</p><h3>Sample Input 1</h3><pre>2
1 2
</pre><h3>Sample Output 1</h3><pre>3
</pre><p>The sum is 3.</p>""",
    "mathml": """<p style="margin: 0">Time limit: 3 s</p><h3 style="a: b">Input</h3>
<p>The first line has <span data-mathml="<math><mi>n</mi></math>"><nobr>n</nobr><math><mi>n</mi>
</math></span> (<math><mn>1</mn><mo>&le;</mo><mi>n</mi><mo>≤</mo><msup><mn>10</mn><mrow><mn>5</mn>
</mrow></msup></math>).</p><p>The next line has <math><mi>n</mi></math> integers <math><msub>
<mi>a</mi><mi>i</mi></msub></math> (<span
data-mathml="<math></math>"></span><script type="math/tex">0 \\le
a_i \\le 10^9</script>).</p><h3>Output</h3><p>The sum.</p><h3>Example</h3><div>Input</div><pre>2
1 2</pre><div>Output</div><pre>3</pre>""",
    "table": """Time limit: 3 s\r\n## Input\r\nThe first line has $n$ ($1 \\le n \\le 10^5$).\r
The next line has $n$ integers $a_i$ ($0 \\le a_i \\le 10^9$).\r\n## Output\r\nThe sum.\r
| Input | Output |\r\n|---|---|\r\n| 2<br>1 2 | 3 |\r\n""",
    "latex": r"""Time limit: 3 seconds
\InputFile
The first line has $n$ ($1 \le n \le 10^5$).
The next line has $n$ integers $a_i$ ($0 \le a_i \le 10^9$).
\OutputFile
The sum.
\Examples
\exmp{2
1 2
}{3
}%""",
    "flattened": """time limit per test3 seconds
Input
The first line contains one integer n (1≤n≤105).
The second line contains n integers a1,a2,…,an (0≤ai≤109).
Output
Print the sum.
Example
InputCopy
2
1 2
OutputCopy
3
""",
}


def statement(section, sample, output="Print it.", head="A story."):
    sample = sample.replace("/", "\n")
    return f"{head}\nInput\n{section}\nOutput\n{output}\nExample\nInput\n{sample}\nOutput\n1\n"


def infer(text):
    return json.loads(run(FFWD, "infer", "--format=json", given=text).stdout)


class Inferring(Case):
    def test_each_phrase(self):
        for section, sample, line in PHRASES:
            with self.subTest(section):
                report = infer(statement(section, sample))
                self.assertIn(f"\n{line}\n", "\n" + report["layout"])
                self.assertEqual((report["warnings"], report["obstacle"]), ([], None))

    def test_a_promise_that_the_layout_lacks_is_shown(self):
        for section, promise, sample in PROMISES:
            with self.subTest(promise):
                report = infer(statement(section + promise, sample))
                self.assertEqual(report["warnings"], [f"# unused: {promise}"])

    def test_each_form_gives_the_same_folder(self):
        for name, text in FORMS.items():
            with self.subTest(name):
                ffwd("new", self.folder / name, given=text)
                files = tree(self.folder / name)
                self.assertEqual(files["input.layout"].decode(), ADDING)
                self.assertEqual(files["samples/1.in"], b"2\n1 2\n")
                self.assertEqual(files["samples/1.ans"], b"3\n")
                self.assertIn(b"time_limit: 3\n", files["problem.yaml"])

    def test_what_is_unused_or_guessed_is_shown_beside_a_counterexample(self):
        promise = "It is guaranteed that the answer exists."
        text = statement(N + "The second line contains an integer $k$. " + promise, "1/1")
        ffwd("new", self.folder, given=text)
        self.write("brute.py", "print(1)")
        mine = self.write("mine.py", "print(input())")
        warnings = stress(mine)["warnings"]
        self.assertIn(f"# unused: {promise}", warnings)
        self.assertIn("# unsure: 100 as the greatest value of k is a guess", warnings)
        self.assertIn(promise, run(FFWD, "stress", mine).stdout.decode())

    def test_a_claim_that_a_sample_breaks_is_not_kept(self):
        report = infer(statement(LIST + "All $a_i$ are distinct.", "2/1 1"))
        self.assertIn("a[n] in 1..500\n# unused: All $a_i$ are distinct.", report["layout"])

    def test_each_warning_follows_its_line(self):
        section = N + "It is guaranteed that $n$ is lucky. The next line contains an integer $k$."
        lines = infer(statement(section, "1/1"))["layout"].splitlines()
        self.assertEqual([line.split()[1] for line in lines],
                         ["in", "unused:", "in", "unsure:", "unsure:"])

    def test_a_promise_about_the_answer_is_not_taken_for_one_about_a_list(self):
        for promise in "The best path is unique.", "The start and the end are different.":
            report = infer(statement(LIST + promise, "2/1 2"))
            self.assertIn(f"a[n] in 1..500\n# unused: {promise}", report["layout"])

    def test_two_readings_that_fit_are_named(self):
        report = infer(statement(
            r"The first line contains $n$ and $m$ ($1 \le n, m \le 9$). Each of the next lines "
            r"contains an integer $x$ ($1 \le x \le 9$).", "2 2/1/1"))
        self.assertEqual(report["warnings"], ["# unsure: the samples allow another count of x"])

    def test_one_bound_that_may_be_a_power_is_a_guess(self):
        report = infer(statement("The only line contains an integer n (1≤n≤105).", "7"))
        self.assertRegex(report["layout"], r"^n in 1..10\^5\n# unsure: .*read as a power")

    def test_a_guess_is_shown_beside_an_acceptance(self):
        ffwd("new", self.folder, given=statement("The only line contains an integer $k$.", "1"))
        self.write("brute.py", "print(1)")
        right = self.write("mine.py", "print(1)")
        self.assertRegex(ffwd("stress", self.folder, right, "--runs=5"),
                         r"(?s)^accepted.*100 as the greatest value of k is a guess")

    def test_the_story_and_the_output_may_restrict_the_input(self):
        for place, sentence in [("head", "You are given a convex polygon."),
                                ("head", "No two walls cross."),
                                ("output", "It is guaranteed that there is exactly one.")]:
            report = infer(statement(LIST, "2/1 2", **{place: sentence}))
            self.assertEqual(report["warnings"], [f"# unused: {sentence}"])

    def test_the_storys_own_claims(self):
        head = "No cell has two (i.e. all $a_i$ are distinct)."
        self.assertIn("1..500 distinct", infer(statement(LIST, "2/1 2", head=head))["layout"])
        head = "$1$ $x$: add it ($2 \\le x \\le 8$, $x \\bmod 2 = 0$).\n"
        head += "$2$ $y$: ask ($1 \\le y \\le 9$)."
        self.assertIn("require x%2 == 0",
                      infer(statement(ROWS + "a query.", "2/1 4/2 3", head=head))["layout"])

    def test_the_storys_graph_is_put_only_on_edges(self):
        head = "You are given a simple connected graph."
        self.assertNotIn("graph", infer(statement(EDGES, "2 1/1 2", head=head))["layout"])
        report = infer(statement(EDGES + "Each is an edge.", "2 1/1 2", head=head))
        self.assertIn("graph(n) simple connected", report["layout"])

    def test_a_layout_that_breaks_lines_elsewhere_is_a_draft(self):
        self.assertIn("other places", infer(statement(LIST, "5/1 2/3/4 5"))["obstacle"])

    def test_format_blocks(self):
        for block, sample, layout in BLOCKS:
            with self.subTest(block):
                lines = "".join(f"${line}$\n" for line in block.split("/"))
                report = infer(statement(lines + "Constraints\n" + BLOCK_BOUNDS, sample))
                self.assertEqual(re.sub(r"#.*\n| in 1..9", "", report["layout"]), layout)

    def test_samples_are_saved_exactly(self):
        data = "2 \n\n note\n---\ncopy\n"
        page = f"<h2>Input</h2>{N}<h2>Example</h2><p>Input<pre>1</pre><p>Output<pre>{data}"
        self.assertEqual(infer(page)["sample_doubts"], [])
        ffwd("new", self.folder, given=page + "</pre><p>It is so.</p>")
        self.assertEqual(tree(self.folder)["samples/1.ans"].decode(), data)

    def test_an_answer_whose_end_is_a_guess_is_named(self):
        result = run(FFWD, "new", self.folder, given=statement(N, "1") + "The sum of all is 1.\n")
        self.assertIn(b"check samples/1.ans", result.stderr)
        self.assertEqual(tree(self.folder)["samples/1.ans"], b"1\n")

    def test_other_languages(self):
        russian = "ограничение по времени: 3 с\nВходные данные\nДано число.\nВыходные данные\n" \
                  "Выведите его.\nПример\nВходные данные\n7\nВыходные данные\n8\n"
        self.assertEqual(run(FFWD, "new", self.folder, given=russian).returncode, 1)
        files = tree(self.folder)
        self.assertEqual((files["samples/1.in"], files["samples/1.ans"]), (b"7\n", b"8\n"))
        self.assertIn(b"time_limit: 3\n", files["problem.yaml"])
        report = infer("制約\n$1 \\le N \\le 9$\n$N$ は偶数\n入力\n入力は以下の形式で与えられる。\n$N$\n"
                       "出力\n出力せよ。\n入力例 1\n2\n出力例 1\n1\n")
        self.assertRegex(report["layout"], r"^N in 1..9\n# unused: .*偶数\n.*the story")

    def test_an_interactive_problems_layout_comes_from_its_hacks(self):
        text = f"This is an interactive problem.\nInput\n{N}\nInteraction\nAsk.\nHacks\n{LIST}\n"
        ffwd("new", self.folder, given=text)
        self.assertIn(b"a[n] in 1..500\n", tree(self.folder)["input.layout"])

    def test_trace(self):
        trace = ffwd("infer", "--trace", given=statement(LIST + "All $a_i$ are distinct.", "2/1 2"))
        self.assertRegex(trace, r"# 3\. All .*\n#   rules .* values-are-distinct .*\n#   marks .*\n"
                         r"#   fact   a: distinct\n")
        ffwd("validate", self.write("a.layout", trace), given="1\n1\n")

    def test_settings(self):
        head = 'A: "x" \x1b[2J\ntime limit per test\n0.5 seconds\ninput\nin.txt\noutput\n../out.txt'
        output = "Print any of them, in any case, with an error of at most $10^{-6}$."
        result = run(FFWD, "new", self.folder, given=statement(N, "1", output, head))
        self.assertIn(b"needs a checker", result.stderr)
        self.assertEqual((self.folder / "problem.yaml").read_text(), (
            'name: "A: \\"x\\" [2J"\nlimits:\n  time_limit: 0.5\n'
            "  memory: 256 # the statement gives none\n"
            'tolerance: 1e-6\nignore_case: true\nseveral_answers: true\ninput_file: "in.txt"\n'))
        ffwd("validate", self.folder)

    def test_companion_gives_samples_and_limits(self):
        given = {"name": "A", "timeLimit": 1500, "memoryLimit": 64,
                 "tests": [{"input": "1\n", "output": "2\n"}]}
        self.assertEqual(run(FFWD, "new", self.folder, given=json.dumps(given)).returncode, 1)
        self.assertEqual(tree(self.folder), {
            "samples/1.in": b"1\n", "samples/1.ans": b"2\n",
            "problem.yaml": b'name: "A"\nlimits:\n  time_limit: 1.5\n  memory: 64\n'})

    def test_nothing_is_overwritten(self):
        self.write("samples/1.ans", "mine")
        self.assert_refused(["new", self.folder, ROOT / "examples/statement.txt"], 2, "exists")
        self.assertEqual(tree(self.folder), {"samples/1.ans": b"mine"})

    def test_what_is_no_statement_is_named(self):
        for text, message in [(b"%PDF-1.4", "a PDF"), (b"\x89PNG\r\n\0", "an image"),
                              ("Сложите числа.", "not in English"), ("<div>" * 999, "too deeply"),
                              ("Find the sum.", "no Input section"),
                              (statement(N, "1") * 2, "several problems"),
                              (b"The caf\xe9", "UTF-8"), ("x" * 4_200_000, "4 MB")]:
            with self.subTest(message):
                self.assert_refused(["infer"], 1, message, given=text)
