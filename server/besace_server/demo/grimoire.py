"""The sample game's own spells, techniques, counters and rules, by the fields that hold them."""

from typing import Any


def _minutes(count: int) -> dict[str, Any]:
    return {"unit": "ms", "amount": count * 60_000}


def _mp(amount: int) -> list[dict[str, Any]]:
    return [{"of": "mp", "amount": amount}]


def _xp(amount: int) -> dict[str, Any]:
    return {"counter": "demo-experience", "amount": amount}


COUNTERS: dict[str, dict[str, Any]] = {
    "demo-armour": {
        "name": "Armure",
        "max": 0,
        "refill": "rest",
        "lost_first": True,
        "referee_only": False,
    },
    "demo-faith": {"name": "Foi", "max": 2, "refill": "daily", "referee_only": False},
    "demo-experience": {"name": "XP", "refill": "never", "referee_only": True},
}
RULES = {
    "demo-calls": {
        "name": "Annonces",
        "text": "**Choc** : tu tombes au sol.\n\n"
        "**Brise** : ton bouclier est inutilisable jusqu’à réparation.",
    }
}
ENTRIES: dict[str, dict[str, Any]] = {
    "demo-bull": {
        "name": "Force du taureau",
        "price": _xp(2),
        "category": "Sort",
        "description": "Ta poigne redouble.",
        "call": "Par la corne !",
        "costs": _mp(1),
        "target": "self",
        "length": _minutes(10),
        "modifiers": [{"of": "grapple", "by": 2}],
    },
    "demo-heal": {
        "name": "Soin",
        "price": _xp(3),
        "category": "Sort",
        "description": "Pose une main sur la plaie et compte jusqu’à trente.",
        "call": "Referme-toi.",
        "costs": _mp(1),
        "target": "other",
        "modifiers": [{"of": "hp", "by": 2}],
    },
    "demo-bark": {
        "name": "Écorce",
        "price": _xp(3),
        "requires": [[{"entry": "demo-heal"}], [{"of": "mental", "least": 4}]],
        "category": "Sort",
        "description": "Ta peau durcit.",
        "costs": _mp(2),
        "target": "self",
        "length": _minutes(60),
        "modifiers": [{"of": "hp", "by": 3}],
    },
    "demo-evil-eye": {
        "name": "Mauvais œil",
        "category": "Sort",
        "description": "À cinq pas, en fixant ta cible.",
        "call": "Malédiction : Mauvais œil !",
        "costs": _mp(2),
        "target": "other",
        "danger": "curse",
        "lethal": False,
        "save": True,
        "secret": True,
        "length": _minutes(30),
        "modifiers": [{"of": "grapple", "by": -1}, {"of": "poison", "by": -1}],
        "revelation": "Une vieille rancune te suit.",
    },
    "demo-slash": {
        "name": "Taillade",
        "price": _xp(4),
        "requires": [[{"of": "physique", "least": 4}]],
        "category": "Technique",
        "description": "Avec une lame, dans le dos.",
        "call": "Hémorragie !",
        "costs": [{"of": "techniques", "amount": 1}],
        "target": "other",
        "danger": "hemorrhage",
        "lethal": True,
        "save": True,
        "secret": False,
    },
    "demo-lockpicking": {
        "name": "Crochetage",
        "price": _xp(1),
        "category": "Compétence",
        "description": "Tu ouvres une serrure simple en une minute.",
    },
    "demo-blessing": {
        "name": "Bénédiction",
        "price": _xp(2),
        "words": {"requires": "Avoir prêté serment au temple"},
        "category": "Prière",
        "costs": [{"of": "counter", "counter": "demo-faith", "amount": 1}],
        "target": "other",
        "length": {"unit": "turns", "amount": 3},
        "modifiers": [{"of": "curse", "by": 1}],
    },
    "demo-study": {
        "name": "Étude",
        "category": "Progression",
        "price": _xp(5),
        "raises": [{"of": "mental", "by": 1}],
    },
    "demo-iron-blood": {
        "name": "Sang de fer",
        "category": "Progression",
        "price": _xp(3),
        "raises": [{"of": "poison", "by": 1}],
    },
    "demo-wine": {
        "name": "Vin du duc",
        "category": "Poison",
        "description": "Ta gorge se serre.",
        "danger": "poison",
        "lethal": True,
        "save": False,
        "secret": False,
        "hidden": True,
        "revelation": "Le vin sent l’amande amère.",
    },
    "demo-parry": {
        "name": "Parade",
        "category": "Technique",
        "call": "Paré !",
        "uses": {"max": 2, "refill": "fight"},
        "words": {"effect": "Ignore un coup"},
    },
    "demo-viper": {
        "name": "Sang de vipère",
        "category": "Compétence",
        "lasts": "passive",
        "wards": ["poison"],
    },
    "demo-antidote": {
        "name": "Contrepoison",
        "category": "Potion",
        "item": "used_up",
        "cures": [{"danger": "poison", "means": "antidote"}],
    },
    "demo-camp": {
        "name": "Veillée",
        "category": "Repos",
        "description": "Une demi-heure assis près d’un feu.",
        "rest": True,
        "modifiers": [{"of": "hp", "by": 1}],
    },
    "demo-coins": {"name": "Écus", "category": "Monnaie", "item": "kept"},
    "demo-sage": {"name": "Sauge", "category": "Ingrédient", "item": "kept"},
    "demo-rope": {"name": "Corde", "category": "Objet", "item": "kept"},
    "demo-potion": {
        "name": "Fiole de vie",
        "category": "Potion",
        "item": "used_up",
        "modifiers": [{"of": "hp", "by": 2}],
    },
    "demo-brew": {
        "name": "Décoction",
        "category": "Recette",
        "description": "Dix minutes près d’un feu.",
        "costs": [{"of": "item", "entry": "demo-sage", "name": "Sauge", "amount": 2}],
        "modifiers": [{"of": "item", "entry": "demo-potion", "name": "Fiole de vie", "by": 1}],
    },
}
