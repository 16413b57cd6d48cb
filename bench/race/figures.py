"""From timings to the figures of the table."""

from collections import defaultdict
from itertools import cycle
from math import ceil, inf, nan

ALLOWANCE = 0.2
LATEST_RIG = 0.02
"""A rig whose frames go out later than this, at p99, is itself part of what was measured."""


def percentile(values, rank):
    """By nearest rank, so that a reply that never came can count as infinitely late."""
    ordered = sorted(values)
    return ordered[ceil(len(ordered) * rank / 100) - 1] if ordered else nan


def spread(seconds):
    seconds = list(seconds)
    return {f"p{n}": 1000 * percentile(seconds, n) for n in (50, 95)} | {"n": len(seconds)}


def replies(turns):
    return spread(turn.seconds for turn in turns if not turn.cut_off)


def like_for_like(heat, unloaded):
    """Reply times under load, and unloaded times for the same mix of wordings.

    Some turns wait on purpose, so two different mixes would differ with no load at all.
    """
    times = defaultdict(list)
    for turn in unloaded.timings.turns:
        if not turn.cut_off and turn.seconds < inf:
            times[turn.agent, turn.wording].append(turn.seconds)
    known = {wording: cycle(seconds) for wording, seconds in times.items()}
    turns = [t for t in heat.timings.turns if (t.agent, t.wording) in known and not t.cut_off]
    return replies(turns), spread(next(known[turn.agent, turn.wording]) for turn in turns)


def holds(heat, unloaded):
    """The median must hold too: turns that wait on purpose could hide a slowing of the rest."""
    loaded, base = like_for_like(heat, unloaded)
    greeted = heat.timings.greetings
    lost = len(heat.timings.failures) + greeted.count(inf)
    kept_up = all(loaded[p] <= base[p] + 1000 * ALLOWANCE for p in ("p50", "p95"))
    return kept_up and lost <= 0.05 * len(greeted)


def summarise(results):
    """`results` holds each contender's heats, by name."""
    return {name: _contender(name, heats) for name, heats in results.items()}


def _contender(name, heats):
    figures = {}
    if calls := heats.get("calls"):
        turns = needing = calls.timings.turns
        if name == "offhook":
            more = heats["roundabout"].timings.turns if "roundabout" in heats else []
            needing = [t for t in turns + more if t.record and t.record["model_requests"]]
            figures["breakdown"] = _breakdown(turns)
        figures["reply"], figures["model"] = replies(turns), replies(needing)
        figures["greeting"] = spread(calls.timings.greetings)
        figures["commas"] = _cut_off(turn for turn in turns if turn.pauses)
    if digits := heats.get("digits"):
        figures["digits"] = _cut_off(digits.timings.turns)
        both = (turn for heat in (calls, digits) for turn in heat.timings.turns if turn.pauses)
        figures["cut_off"] = _cut_off(both)
    if interruptions := heats.get("interruptions"):
        figures["silence"] = spread(interruptions.timings.silencings)
    if rungs := heats.get("load"):
        held = [heat for heat in rungs if holds(heat, calls)]
        most = max(held, key=lambda heat: heat.calls, default=None)
        figures["calls"] = {"held": most.calls if most else 0, "all_held": len(held) == len(rungs)}
        # No rung below the first: after a higher one, freed memory would still count as held.
        grown = [
            heat for heat in rungs if heat.calls >= rungs[0].calls and heat.calls > calls.calls
        ]
        if top := next((heat for heat in grown if heat is most), grown[0] if grown else None):
            figures["memory"] = (top.megabytes - calls.megabytes) / (top.calls - calls.calls)
    figures["heats"] = {key: _heat(heat) for key, heat in heats.items() if key != "load"}
    for heat in heats.get("load", ()):
        loaded, base = like_for_like(heat, calls)
        added = {"added": loaded | {p: loaded[p] - base[p] for p in ("p50", "p95")}}
        figures["heats"][f"load {heat.calls}"] = _heat(heat) | added
    return figures


def _cut_off(turns):
    cuts = [turn.cut_off for turn in turns]
    return {"percent": 100 * sum(cuts) / len(cuts) if cuts else nan, "n": len(cuts)}


def _breakdown(turns):
    groups = defaultdict(list)
    for turn in (turn for turn in turns if not turn.cut_off):
        record = turn.record or {}
        expected = record.get("expected", "").partition(":")[0]
        groups[f"expected {expected}" if record else "not heard as one turn"].append(turn)
        groups[f"first sentence {'cached' if turn.cached else 'not cached'}"].append(turn)
        groups[f"to {turn.agent}"].append(turn)
        if record:
            groups[f"{'with' if record['model_requests'] else 'without'} the model"].append(turn)
        if record.get("stopped") == "unsure":
            groups["asked again"].append(turn)
    return {name: replies(groups[name]) for name in sorted(groups)}


def _heat(heat):
    turns = heat.timings.turns
    return {
        "calls": heat.calls,
        "reply": replies(turns),
        "unanswered": sum(turn.seconds == inf for turn in turns),
        "failures": heat.timings.failures,
        "seconds_a_turn": heat.seconds * heat.calls / len(turns) if turns else nan,
        "megabytes": heat.megabytes,
        "server_cpu": heat.server_cpu,
        "server_core": heat.server_core,
        "rig_core": heat.rig_core,
        "rig_cpu": heat.rig_cpu,
        "rig_late_ms": 1000 * heat.rig_late_p99,
        "rig_kept_up": heat.rig_late_p99 <= LATEST_RIG,
    }
