"""The figures as Markdown tables and as a chart."""

from collections import Counter
from math import isfinite

TIMES = {
    "reply": "Reply",
    "model": "Reply on a turn that needs the model",
    "greeting": "Connect to greeting",
    "silence": "Speech onset to silence",
}
_CUT_OFF = {"cut_off": "Callers cut off", "commas": "… at commas", "digits": "… in digit groups"}
_SOONER = {"reply": 3, "model": 1.4, "greeting": 4, "silence": 2}
_SOONER_THAN_DEFAULT = 2
_COLOURS = {"offhook": "#0b7a5c"}


def title(name):
    return "Offhook" if name == "offhook" else f"Pipecat {name}"


def tables(figures):
    parts = [_table(["", *map(title, figures), "Against the target"], _main(figures))]
    if breakdown := figures.get("offhook", {}).get("breakdown"):
        rows = [[name, _times(times)] for name, times in breakdown.items()]
        parts.append(_table(["Offhook's replies", "p50 / p95 ms"], rows))
    head = ["Run", "Calls at once", "Reply, p50 / p95 ms", "Added by the load", "Seconds a turn"]
    head += ["MB", "Server's CPU (its core)", "Rig's CPU (its core)", "Rig late, p99 ms", "Faults"]
    runs = [
        _run(f"{title(name)}, {key}", heat)
        for name, own in figures.items()
        for key, heat in own["heats"].items()
    ]
    return "\n\n".join([*parts, _table(head, runs)])


def chart(figures):
    """Bars from zero, on one scale, for the medians."""
    groups = {
        label: [(name, own[key]["p50"]) for name, own in figures.items() if key in own]
        for key, label in TIMES.items()
    }
    longest = max((ms for bars in groups.values() for _, ms in bars if isfinite(ms)), default=1)
    marks, y = [], 8
    for label, bars in groups.items():
        if bars := [(name, ms) for name, ms in bars if isfinite(ms)]:
            y += 24
            marks.append(f'<text x="16" y="{y}" font-weight="bold">{label}, median</text>')
            y += 8
        for name, ms in bars:
            width, colour = 460 * ms / longest, _COLOURS.get(name, "#98a2ad")
            marks += [
                f'<text x="132" y="{y + 13}" text-anchor="end">{title(name)}</text>',
                f'<rect x="140" y="{y}" width="{width:.1f}" height="17" fill="{colour}"/>',
                f'<text x="{146 + width:.1f}" y="{y + 13}">{ms:.0f} ms</text>',
            ]
            y += 21
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 {y + 14}" width="680"',
            ' font-family="sans-serif" font-size="13" fill="#1c2430" role="img">',
            "<title>Median times of Offhook and Pipecat, with stand-in providers</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *marks,
            "</svg>\n",
        ]
    )


def _main(figures):
    def row(key, label, show, judge=None):
        cells = [show(own[key]) if key in own else "" for own in figures.values()]
        peers = {name: own[key] for name, own in figures.items() if key in own}
        ours = peers.pop("offhook", None)
        verdict = judge(key, ours, peers) if judge and ours is not None and peers else ""
        return [[label, *cells, verdict]] if any(cells) else []

    rows = []
    for key, label in TIMES.items():
        rows += row(key, f"{label}, p50 / p95 ms", _times, _sooner)
    rows += row("calls", "Calls on one core", _calls, _more_calls)
    rows += row("memory", "Memory per extra call, MB", "{:.2f}".format, _memory)
    for key, label in _CUT_OFF.items():
        rows += row(key, label, "{0[percent]:.1f}% of {0[n]}".format, key == "cut_off" and _fewer)
    return rows


def _sooner(key, ours, peers):
    gain = min(peer["p50"] for peer in peers.values()) / ours["p50"]
    verdict = _verdict(gain >= _SOONER[key], f"{gain:.2f}x its best, for {_SOONER[key]}x")
    if key == "model" and "default" in peers:
        gain, wanted = peers["default"]["p50"] / ours["p50"], _SOONER_THAN_DEFAULT
        verdict += "; " + _verdict(gain >= wanted, f"{gain:.2f}x its default, for {wanted}x")
    return verdict


def _more_calls(key, ours, peers):
    best = max(peers.values(), key=lambda peer: peer["held"])
    if best["all_held"] or not best["held"]:
        return "open: Pipecat's limit was not found"
    gain = ours["held"] / best["held"]
    return _verdict(ours["held"] >= 100 and gain >= 4, f"{gain:.2f}x, for 4x and 100 calls")


def _memory(key, ours, peers):
    return _verdict(ours <= 0.5, "at most 0.5")


def _fewer(key, ours, peers):
    most = min(2, *(peer["percent"] / 2 for peer in peers.values()))
    return _verdict(ours["percent"] <= most, f"at most {most:.1f}%")


def _verdict(met, detail):
    return f"{'met' if met else 'missed'}: {detail}"


def _times(times):
    if not times["n"]:
        return ""
    cells = (f"{times[p]:.0f}" if isfinite(times[p]) else "never" for p in ("p50", "p95"))
    return f"{' / '.join(cells)} (n={times['n']})"


def _calls(calls):
    return (
        f"{calls['held']}{' or more' * calls['all_held']}" if calls["held"] else "none tried held"
    )


def _run(name, heat):
    faults = Counter(heat["failures"] + ["unanswered"] * heat["unanswered"])
    return [
        name,
        heat["calls"],
        _times(heat["reply"]),
        _times(heat["added"]) if "added" in heat else "",
        f"{heat['seconds_a_turn']:.1f}" if "added" in heat else "",
        f"{heat['megabytes']:.0f}",
        f"{heat['server_cpu']:.0%} ({heat['server_core']:.0%})",
        f"{heat['rig_cpu']:.0%} ({heat['rig_core']:.0%})",
        f"{heat['rig_late_ms']:.1f}{'' if heat['rig_kept_up'] else ', **rig saturated**'}",
        ", ".join(f"{count} {fault}" for fault, count in faults.items()),
    ]


def _table(head, rows):
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
