"""Draws each row's ratio over its target, so that every bar is better the longer it is and the targets share a line."""

LEFT, UNIT, STEP, TOP, LONGEST = 140, 170, 20, 30, 2.5


def chart(results):
    height = TOP + STEP * len(results) + 10
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 {height}" font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="#fff"/>',
    ]
    for index, result in enumerate(results):
        y, width = TOP + STEP * index, UNIT * min(result["margin"], LONGEST)
        label = f"{result['ratio']:.2f} ({result['target']})"
        parts += [
            f'<text x="{LEFT - 8}" y="{y + 11}" text-anchor="end">{result["name"]}</text>',
            f'<rect x="{LEFT}" y="{y}" width="{width:.0f}" height="14" fill="#{"27a" if result["met"] else "d73"}"/>',
            f'<text x="{LEFT + max(width, UNIT) + 6:.0f}" y="{y + 11}">{label}</text>',
        ]
    parts += [
        f'<path d="M{LEFT + UNIT} {TOP - 8}V{height - 8}" stroke="#222" stroke-dasharray="3"/>',
        f'<text x="{LEFT + UNIT}" y="{TOP - 14}" text-anchor="middle">target (longer is better)</text>',
    ]
    return "\n".join([*parts, "</svg>\n"])
