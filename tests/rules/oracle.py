"""The rules written a second time, as naively as possible. It imports nothing from them."""

from itertools import product

DANGERS = ("enchantment", "hemorrhage", "curse", "poison")
ROLLS = list(product(DANGERS, range(7), range(1, 7), range(1, 7), (False, True)))
SAVE_SETTINGS = ("mental", "endurance", "physique", "highest", "everyone")
SHEETS = list(product(range(1, 11), range(1, 11), range(1, 11), SAVE_SETTINGS))
TEAMS = [list(team) for size in (1, 2, 3) for team in product((0, 1, 4, 11), repeat=size)]
GRAPPLES = list(
    product(TEAMS, range(13), ("player", "npc", "object"), ("nothing", "initiator"), (1, 2, 3))
)

# danger, outcome, countdown die, duration factor, who, then the means in order
TABLE = """
enchantment partial          - 0.5 companion      magic reason
enchantment failure          - 1   companion      magic
enchantment critical_failure - 2   -
hemorrhage  partial          6 -   self+companion manual magic
hemorrhage  failure          3 -   companion      manual magic
hemorrhage  critical_failure 1 -   -
curse       partial          - 0.5 self+companion reveal dispel exorcise resolve
curse       failure          - 1   self+companion reveal exorcise resolve
curse       critical_failure - 2   self           reveal resolve
poison      partial          6 -   self+companion antidote
poison      failure          3 -   companion      antidote
poison      critical_failure 1 -   -
"""
EFFECTS = {(row[0], row[1]): row[2:] for row in map(str.split, TABLE.strip().splitlines())}


def roll(danger, score, first, second, criticals):
    successes = 0
    if first <= score:
        successes += 1
    if second <= score:
        successes += 1
    outcome = {0: "failure", 1: "partial", 2: "success"}[successes]
    if criticals and first == 1 and second == 1:
        successes, outcome = 2, "critical_success"
    if criticals and first == 6 and second == 6:
        successes, outcome = 0, "critical_failure"
    die, factor, who, *means = EFFECTS.get((danger, outcome), ["-", "-", "-"])
    return {
        "successes": successes,
        "outcome": outcome,
        "lethal": die != "-",
        "countdown_die": None if die == "-" else int(die),
        "duration_factor": None if factor == "-" else float(factor),
        "remedies": [
            [each, who.split("+"), "reveal" if danger == "curse" and each != "reveal" else None]
            for each in means
        ],
    }


def grapple(attackers, defender, target, tie, cap):
    if target == "player" and len(attackers) > cap:
        return None
    margin = sum(attackers) - defender
    if margin > 0:
        return {"success": True, "margin": margin, "push_steps": margin * 3}
    return {"success": margin == 0 and tie == "initiator", "margin": margin, "push_steps": 0}


def sheet(physique, endurance, mental, saves_from):
    source = {
        "mental": mental,
        "endurance": endurance,
        "physique": physique,
        "highest": max(physique, endurance, mental),
        "everyone": 6,
    }[saves_from]
    return {
        "grapple": physique,
        "hp": endurance,
        "mp": mental,
        "techniques": physique,
        "saves": [0, 0, 0, 0, 0, 1, 1, 1, 1, 2][source - 1],
        "starting": sorted([physique, endurance, mental]) in ([3, 3, 3], [2, 3, 4]),
    }
