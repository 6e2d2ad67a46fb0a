"""Draws times as multiples of the floor, on a logarithmic scale."""
import math

LEFT, DECADE, ROW, TOP = 170, 210, 44, 56
STYLE = """<style>
text{font:12px sans-serif;fill:#1f2328}.title{font-size:16px;font-weight:bold}
.page{fill:#fff}.grid{stroke:#d1d9e0}.own{fill:#0969da}.other{fill:#afb8c1}
@media (prefers-color-scheme:dark){text{fill:#e6edf3}.page{fill:#0d1117}.grid{stroke:#30363d}
.own{fill:#58a6ff}.other{fill:#59636e}}
</style>"""
TITLE = "Whole-process time on random inputs: lower is better"


def position(ratio: float) -> float:
    return LEFT + DECADE * math.log10(max(ratio, 1))


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{words}</text>'


def bar(top: int, ratio: float, style: str, name: str) -> str:
    return (f'<rect class="{style}" x="{LEFT}" y="{top}" width="{position(ratio) - LEFT:.0f}" '
            f'height="16"/>{text(position(ratio) + 6, top + 12, f"{name} {ratio:.1f}")}')


def draw(rows: list[tuple[str, float, float]]) -> str:
    """Each row is a label, ffwd's ratio and the baseline's."""
    bottom = TOP + ROW * len(rows)
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="880" height="{bottom + 50}" '
             f'viewBox="0 0 880 {bottom + 50}" role="img"><title>{TITLE}</title>', STYLE,
             '<rect class="page" width="100%" height="100%"/>',
             f'<text class="title" x="20" y="30">{TITLE}</text>',
             text(LEFT + 1.5 * DECADE, bottom + 38, "multiples of the I/O floor", "middle")]
    for tick in 1, 3, 10, 30, 100, 300, 1000:
        parts += [f'<path class="grid" d="M{position(tick):.0f} {TOP - 6}V{bottom}"/>',
                  text(position(tick), bottom + 16, str(tick), "middle")]
    for index, (label, own, baseline) in enumerate(rows):
        top = TOP + index * ROW
        parts += [text(LEFT - 10, top + 21, label, "end"), bar(top, own, "own", "ffwd"),
                  bar(top + 18, baseline, "other", "textbook")]
    return "\n".join([*parts, "</svg>\n"])
