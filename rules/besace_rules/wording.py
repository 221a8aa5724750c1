"""How the log words each kind of change, on a phone and in an export.

A kind has one or more wordings, and a change takes the first whose `when` it meets. `describing.py`
and `pwa/src/words/log/describe.ts` fill in each `{key:format}`, and drop a part that lacks one.
"""

from typing import Any, NamedTuple

from .vocabulary import Phrase

GIVEN = "*"  # in `when`: the key is there, and not null


class Wording(NamedTuple):
    title: Phrase  # an export's "Action" column
    parts: tuple[Phrase, ...]
    when: dict[str, Any]
    more: tuple[Phrase, ...]  # what only an export has room for


def _says(
    title: Phrase, *parts: Phrase | str, more: Phrase | str = "", when: dict[str, Any] | None = None
) -> Wording:
    """With no parts, the line is the title. A plain string serves in both languages."""

    def both(part: Phrase | str) -> Phrase:
        return (part, part) if isinstance(part, str) else part

    return Wording(
        title, tuple(map(both, parts or [title])), when or {}, (both(more),) * bool(more)
    )


_ON = "{condition:condition}"
_LENGTH = "{length:length}"
_BUILD = "{physique}-{endurance}-{mental}"
_COUNTER = ("Compteur", "Counter")
_EDITED = ("Modification", "Edited")
_GRIMOIRE = ("Grimoire", "Grimoire")
_DETAILS = ("Détails d’une entrée", "An entry’s details")
_FIELD = _says(_EDITED, "{:field}")
_DEFINITION = [
    _says(_GRIMOIRE, _GRIMOIRE, ("Entrée cachée", "Entry hidden"), when={"hidden": True}),
    _says(_GRIMOIRE, _GRIMOIRE, ("Entrée retirée", "Entry removed"), when={"value": None}),
    _says(_GRIMOIRE, _GRIMOIRE, "{value.name}", when={"value.name": GIVEN}),
    _says(_GRIMOIRE, _GRIMOIRE, _DETAILS),
]


def _roll(name: str, when: dict[str, Any] | None = None) -> Wording:
    return _says(
        ("Jet de résistance", "Resistance roll"),
        (f"{name}\xa0: {{outcome:term}}", f"{name}: {{outcome:term}}"),
        ("dés {dice.0} et {dice.1}, score {score}", "dice {dice.0} and {dice.1}, score {score}"),
        _LENGTH,
        ("{entered:if}dés réels", "{entered:if}real dice"),
        more=("{lethal:if}mortel", "{lethal:if}lethal"),
        when=when,
    )


def _save(against: str, key: str) -> Wording:
    line = (f"Sauvegarde contre {against}", f"Save against {against}")
    return _says(_COUNTER, line, when={key: GIVEN})


def _answer(title: Phrase, when: dict[str, Any] | None = None) -> Wording:
    return _says(title, title, "{request:change}", "{comment}", when=when)


WORDING: dict[str, list[Wording]] = {
    "create": [
        _says(
            ("Création", "Created"),
            ("Création de la fiche", "Sheet created"),
            "{name}",
            _BUILD,
            more="{:sheet}",
        )
    ],
    "set": [*(w._replace(when={**w.when, "family": "effect.*"}) for w in _DEFINITION), _FIELD],
    "adjust": [
        _save("{danger:term}", "danger"),
        _save(_ON, "condition"),
        _says(_COUNTER, "{pool:term} {by:signed}"),
    ],
    "undo": [
        _says(("Annulation", "Undo"), ("Annulation\xa0: {change:change}", "Undo: {change:change}"))
    ],
    "redo": [
        _says(
            ("Rétablissement", "Redo"),
            ("Rétablissement\xa0: {change:change}", "Redo: {change:change}"),
        )
    ],
    "reset": [_says(("Nouvelle vie", "New life"))],
    "roll": [_roll("{effect.name}", {"effect": GIVEN}), _roll("{danger:term}")],
    "duration": [
        _says(("Durée", "Duration"), _ON, (f"Durée\xa0: {_LENGTH}", f"Duration: {_LENGTH}"))
    ],
    "remedy": [_says(("Remède", "Remedy"), _ON, "{means:term}", "{by:term}", "{name}")],
    "end": [_says(("Effet terminé", "Effect ended"), _ON, ("Terminé", "Ended"), "{name}")],
    "pause": [
        _says(("Arrêt de jeu", "Game stop"), when={"paused": True}),
        _says(("Reprise du jeu", "Game resumed")),
    ],
    "shift": [
        _says(
            ("Horloge corrigée", "Clock corrected"),
            _ON,
            (
                "Compte à rebours recalé après une correction de l’heure",
                "Countdown realigned after the clock was corrected",
            ),
        )
    ],
    "death": [
        _says(("Mort confirmée", "Death confirmed"), when={"dead": True}),
        _says(("Mort annulée", "Death reversed")),
    ],
    "override": [
        _says(
            ("Résultat remplacé", "Result overridden"),
            _ON,
            ("Résultat changé\xa0: {outcome:term}", "Result changed: {outcome:term}"),
            _LENGTH,
            more=("{lethal:if}mortel", "{lethal:if}lethal"),
        )
    ],
    "lift": [_says(("Effet levé", "Condition lifted"), _ON, ("Effet levé", "Effect lifted"))],
    "disclose": [
        _says(
            ("Nature dévoilée", "Nature disclosed"), _ON, ("Nature\xa0: {text}", "Nature: {text}")
        )
    ],
    "approve": [
        _says(
            ("Approbation", "Approved"),
            ("Fiche validée", "Sheet approved"),
            _BUILD.replace("{", "{fields."),
            more="{fields:sheet}",
        )
    ],
    "settle": [
        _says(
            ("Point réglé", "Review settled"),
            ("Décision sur\xa0: {change:change}", "Ruling on: {change:change}"),
        )
    ],
    "checkin": [
        _says(("Arrivée", "Checked in"), ("Arrivée notée", "Checked in"), when={"present": True}),
        _says(("Arrivée retirée", "Check-in removed")),
    ],
    "archive": [
        _says(
            ("Archivage", "Archived"), ("Fiche archivée", "Sheet archived"), when={"archived": True}
        ),
        _says(
            ("Sortie des archives", "Restored"),
            ("Fiche sortie des archives", "Sheet taken out of the archive"),
        ),
    ],
    "event": [
        _says(
            ("Nouvel événement", "New event"),
            ("Début de l’événement {number}", "Event {number} starts"),
        )
    ],
    "recount": [
        _says(
            ("Compté dans cet événement", "Counted in this event"),
            (
                "Actions comptées dans cet événement\xa0: {changes:count}",
                "Actions counted in this event: {changes:count}",
            ),
            when={"counts": True},
        ),
        _says(
            ("Laissé à l’événement précédent", "Left in the previous event"),
            (
                "Actions laissées à l’événement précédent\xa0: {changes:count}",
                "Actions left in the previous event: {changes:count}",
            ),
        ),
    ],
    "note": [
        _says(("Note privée", "Private note"), ("Note privée\xa0: {text}", "Private note: {text}")),
    ],
    "import": [_says(("Ligne d’inscription importée", "Registration row imported"))],
    "code": [_says(("Nouveau code", "New code"))],
    "revoke": [_says(("Appareil révoqué", "Device revoked"), more="{device}")],
    "put": [
        _says(
            _COUNTER,
            "{value.name} {value.amount:signed}",
            ("pour l’événement {value.event}", "for event {value.event}"),
            when={"family": "award.*"},
        ),
        _says(
            _EDITED,
            ("Événement {value.event}", "Event {value.event}"),
            "{value.name}",
            "{value.date}",
            when={"family": "calendar.*"},
        ),
        _says(_EDITED, ("Connaît {value.name}", "Knows {value.name}"), when={"value.known": True}),
        _says(
            _EDITED,
            ("Ne connaît plus {value.name}", "No longer knows {value.name}"),
            when={"value.known": False},
        ),
        _says(
            _EDITED,
            ("{value.name}\xa0: {value.size}", "{value.name}: {value.size}"),
            when={"value.size": GIVEN},
        ),
        _says(
            _EDITED,
            ("Arbitre\xa0: {value.name}", "Referee: {value.name}"),
            when={"family": "device.*"},
        ),
        _FIELD._replace(when={"family": "about"}),
        *_DEFINITION,
    ],
    "secret": [
        _says(("Choix d’import retenu", "Import choice remembered"), when={"family": "import.*"}),
        _says(
            ("Ligne du grimoire importée", "Grimoire row imported"), when={"family": "imported.*"}
        ),
        _says(_GRIMOIRE, _GRIMOIRE, _DETAILS, when={"family": "details.*"}),
        _says(
            ("Note privée", "Private note"),
            ("Nature secrète de {:name}\xa0: {value}", "Secret nature of {:name}: {value}"),
            when={"family": "nature.*"},
        ),
        _says(
            _EDITED,
            ("Détail retiré", "Detail removed"),
            when={"family": "detail.*", "value": None},
        ),
        _says(
            _EDITED,
            ("{value.name}\xa0: {value.value}", "{value.name}: {value.value}"),
            when={"family": "detail.*"},
        ),
        *_DEFINITION,
    ],
    "use": [
        _says(
            ("Capacité", "Ability"),
            ("Utilise {:name}", "Uses {:name}"),
            ("contre {against:term}", "against {against:term}"),
            ("{forced:if}sans pouvoir payer", "{forced:if}unable to pay"),
        )
    ],
    "apply": [
        _says(
            ("Effet", "Effect"),
            ("Effet\xa0: {entry.name}", "Effect: {entry.name}"),
            ("reçu de {source}", "from {source}"),
        )
    ],
    "count": [
        _says(_COUNTER, "{:name} {by:signed}", when={"of": "counter"}),
        _says(_COUNTER, "{:name}", "{of:term} {by:signed}", when={"entry": GIVEN}),
        _says(_COUNTER, "{of:term} {by:signed}"),
    ],
    "refill": [
        _says(("Fin du combat", "End of fight"), when={"moment": "fight"}),
        _says(("Repos", "Rest"), when={"moment": "rest"}),
        _says(("Recharge", "Refill"), ("Recharge", "Refill"), "{name}"),
    ],
    "item": [
        _says(("Objet", "Item"), "{:name}", ("texte mis à jour", "text updated"), when={"by": 0}),
        _says(
            ("Objet", "Item"),
            "{:name} {by:signed}",
            ("{gift:if}don", "{gift:if}gift"),
            ("reçu de {other}", "from {other}"),
        ),
    ],
    "request": [
        _says(
            ("Demande", "Request"),
            ("Demande\xa0: {:name}", "Request: {:name}"),
            ("prix {price.amount}", "price {price.amount}"),
            ("{instant:if}validée d’office", "{instant:if}passed at once"),
            "{comment}",
        )
    ],
    "answer": [
        _answer(("Validé", "Approved"), {"approved": True}),
        _answer(("Remboursé", "Refunded"), {"refund": True}),
        _answer(("Renvoyé", "Sent back")),
    ],
    "reply": [_says(("Réponse à l’arbitre", "Reply to the referee"), more="{comment}")],
    "erase": [_says(("Personnage effacé", "Character erased"))],
}
