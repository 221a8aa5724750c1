"""`besace roll`, `grapple` and `tables`: the rules in a terminal."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from fractions import Fraction

import click

import besace_rules as rules
from besace_rules.characteristics import VALUES, row
from besace_rules.effects import EFFECTS, Effect, effect_of
from besace_rules.grappling import FREE_HANDS
from besace_rules.resistances import FACES, SCORES
from besace_rules.settings import DEFAULTS

from .options import json_option, print_json


@contextmanager
def _by_the_rules() -> Iterator[None]:
    try:
        yield
    except rules.RulesError as error:
        raise click.UsageError(str(error)) from None


def _words(name: str) -> str:
    return name.replace("_", " ")


def _consequence(effect: Effect) -> Iterator[str]:
    if effect.countdown_die:
        turns = "1 turn" if effect.countdown_die == 1 else f"1d{effect.countdown_die} turns"
        yield f"Death in {turns}."
    elif effect.duration_factor:
        length = {Fraction(1, 2): "half its", Fraction(1): "its full", Fraction(2): "twice its"}
        factor = effect.duration_factor
        yield f"Lasts {length.get(factor, f'{factor} times its')} duration."
    else:
        yield "No effect."
        return
    for remedy in effect.remedies:
        after = f", after {remedy.after}" if remedy.after else ""
        yield f"Remedy: {remedy.means}, by {' or '.join(remedy.by)}{after}."
    if not effect.remedies:
        yield "No remedy."


@click.command()
@click.argument("danger", type=click.Choice([str(danger) for danger in rules.Danger]))
@click.option("--score", type=int, required=True, help="The resistance score.")
@click.option("--dice", type=int, nargs=2, help="Two real dice. Default: roll them.")
@click.option("--criticals", is_flag=True, help="Play with critical doubles.")
@json_option
def roll(
    danger: str, score: int, dice: tuple[int, int] | None, criticals: bool, as_json: bool
) -> None:
    """Roll a resistance against a danger."""
    dice = dice or (secrets.choice(FACES), secrets.choice(FACES))
    with _by_the_rules():
        result = rules.resist(danger, score, dice, criticals=criticals)
    if as_json:
        factor = result.duration_factor
        print_json({**asdict(result), "duration_factor": factor and float(factor)})
        return
    click.echo(f"{dice[0]} and {dice[1]} against {score}: {_words(result.outcome)}.")
    click.echo("\n".join(_consequence(effect_of(result.danger, result.outcome))))


@click.command()
@click.argument("attackers", type=int, nargs=-1, required=True)
@click.option("--against", type=int, required=True, help="The defender's grapple value.")
@click.option("--target", type=click.Choice([str(t) for t in rules.Target]), default="player")
@click.option(
    "--tie",
    type=click.Choice([str(tie) for tie in rules.Tie]),
    default=str(DEFAULTS.tie),
    help="Who wins a tie.",
)
@click.option("--pool-cap", default=DEFAULTS.pool_cap, help="How many may pool against a player.")
@json_option
def grapple(
    attackers: tuple[int, ...], against: int, target: str, tie: str, pool_cap: int, as_json: bool
) -> None:
    """Settle a grapple between one or several attackers and a defender."""
    with _by_the_rules():
        result = rules.grapple(attackers, against, target, tie=tie, pool_cap=pool_cap)
    if as_json:
        print_json(asdict(result))
        return
    verdict = f"success, by {result.margin}" if result.success else "nothing happens"
    click.echo(f"{result.attack} against {result.defence}: {verdict}.")
    for action in result.actions:
        steps = f" {result.push_steps} steps" if action is rules.Action.PUSH else ""
        hands = FREE_HANDS[action]
        needs = f", with {hands} free hand{'s' * (hands > 1)}" if hands else ""
        click.echo(f"May {action}{steps}{needs}.")


def _table(title: str, rows: list[Sequence[object]]) -> None:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    click.secho(title, bold=True)
    for cells in rows:
        padded = (str(cell).ljust(width) for cell, width in zip(cells, widths, strict=True))
        click.echo("  ".join(padded).rstrip())
    click.echo()


@click.command()
@json_option
def tables(as_json: bool) -> None:
    """Print the outcome tables. The JSON form is the one that phones look up."""
    if as_json:
        print_json(rules.outcome_tables())
        return
    for criticals in (False, True):
        odds = {score: rules.odds(score, criticals=criticals) for score in SCORES}
        _table(
            f"Ways out of 36, {'with' if criticals else 'without'} criticals",
            [
                ["score", *map(_words, odds[SCORES[0]])],
                *([score, *ways.values()] for score, ways in odds.items()),
            ],
        )
    for danger, effects in EFFECTS.items():
        _table(
            danger.capitalize(),
            [[_words(name), " ".join(_consequence(each))] for name, each in effects.items()],
        )
    _table(
        "Characteristics",
        [["value", *row(VALUES[0])], *([value, *row(value).values()] for value in VALUES)],
    )
