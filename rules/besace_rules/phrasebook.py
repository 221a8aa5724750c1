"""The words of a rulebook's clauses, in French and English. `clauses` reads and writes with them.

Patterns are regular expressions over text in lower case and without accents. In one, `{name}` is
one of the `slots`, and a comma with a space starts another pattern.
"""

from typing import Any, NamedTuple

from .vocabulary import Phrase


class Form(NamedTuple):
    """One way to say one thing. Its slots and `fixed` give the value of an entry's `key`."""

    key: str | None  # None if it says that there is nothing
    fixed: Any
    written: Phrase | None  # what an export writes. It is always read too
    also: str = ""
    implies: dict[str, Any] | None = None  # the entry's other keys, unless a cell gives them


_TO = "(?: (?:a|au|sur|to|on) (?:la cible|sa cible|l'allie|un allie|the target|an ally))?"
_IT = "(?:(?:la cible|the target|tu|you) )?"
_GAINS = (
    "(?:soignes?|soins? de|guerit|rends?|redonnes?|restaures?|recuperes?|regagnes?|gagnes?|donnes?"
    "|confere|octroie|accorde|ajoute|heals?|restores?|recovers?|regains?|gains?|gives?"
    "|grants?|adds?)(?: de)?"
)
_LOSES = "(?:perds?|fait perdre|perte de|retire|enleve|ote|draine|loses?|drains?|removes?)"
_DEALS = "(?:(?:infliges?|cause|fait|subit|deals?|inflicts?|does|takes?) )?"
_DAMAGE = "(?:(?:points?|pts?) (?:de|of) )?(?:degats?|dommages?|damage|dmg)"
_TIMES = "(?: ?x| fois| times?| utilisations?| uses?)?"
_AT_ONCE = "(?:instantanee?|instant|instantaneous|immediate?)"
_FOR = "(?:pendant|durant|pour|for|lasts)"
_REVIVES = "(?:re?anime|releve|revives?)(?: la cible| un allie| the target| an ally)?"
_OTHER = {"target": "other"}

_NEVER = {"refill": "never"}
_PASSIVE = (
    "passi(?:f|ve)|toujours acti(?:f|ve)|always on|while (?:worn|carried|held)"
    ", tant qu(?:e|'(?:il|elle) est) (?:porte|equipe|tenu)e?"
)
_A = "(?:(?:une?|1|le|la|les|du|tout le|toute la|a|an|one|the|the whole|all|whole) |l')?"
_UNTIL = f"(?:jusqu'a[u ] ?|until |till ){_A}(?:(?:prochaine?|next|fin d[eu]|end of) {_A})?"
_USES = [
    Form(
        "uses",
        {},
        ("{times}/{period}", "{times}/{period}"),
        f"{{times}}{_TIMES}(?: ?/ ?| par | per | an? | each | chaque | entre deux ){{period}}",
    ),
    Form("uses", {"max": 1} | _NEVER, ("une seule fois", "once only"), "only once|once ever"),
    Form("uses", _NEVER, ("{times} fois en tout", "{times} times in all")),
    Form(
        "item",
        "used_up",
        ("usage unique", "single use"),
        "(?:1|une|one) dose|consommable|consumable|used up"
        ", (?:consomme|detruit)e? (?:a l'|apres )(?:usage|utilisation)",
    ),
    Form("item", "kept", ("objet réutilisable", "reusable item")),
    Form("lasts", "passive", None, f"{_PASSIVE}, permanente?"),
    Form(None, None, None, "a volonte|at will|illimitee?s?|unlimited", {"reusable": True}),
]

# The moments that refill or end something, and the words that name each.
MOMENTS: dict[str, tuple[Phrase, str]] = {
    "fight": (("combat", "fight"), "combats?|fight|scene|rencontre|encounter|bataille|battle"),
    "rest": (("repos", "rest"), "repos|rest"),
    "daily": (
        ("jour", "day"),
        "jours?|journee|nuit|day|night|daily|quotidien(?:ne)?|journali(?:er|ere)",
    ),
    "event": (("GN", "event"), "gn|evenement|event|larp|week-?end|partie|session|jeu|game"),
}
_ENDS = {
    "fight": (("un combat", "one fight"), f"(?:{_UNTIL}|{_A})(?:{MOMENTS['fight'][1]})"),
    "rest": (("jusqu'au repos", "until rest"), f"{_UNTIL}(?:repos|rest)"),
    "daily": (
        ("jusqu'à l'aube", "until dawn"),
        f"{_UNTIL}(?:aube|matin|lendemain|lever du (?:jour|soleil)|journee|dawn|morning|day)"
        ", (?:toute )?la journee|all day|the (?:whole )?day",
    ),
    "event": (("tout le GN", "the whole event"), f"(?:{_UNTIL}|{_A})(?:{MOMENTS['event'][1]})"),
}
# What "2 par …" cannot be a period of.
NO_PERIOD = (
    "cibles?|personnes?|joueurs?|personnages?|niveaux?|tours?|heures?|h|min\\w*|target|person"
    "|player|character|level|turn|round|hour|pm|pv|mp|hp"
)

_CURE = "guerit|soigne|annule|neutralise|purge|stoppe|arrete|cures?|heals?|neutrali[sz]es?|stops?"
_BREAK = "brise|rompt|leve|retire|dissipe|breaks?|lifts?|removes?|dispels?"
_REMEDIES = [
    ("poison", "antidote", ("guérit", "cures"), f"{_CURE}|retire|removes?|antidote (?:au|contre)"),
    ("hemorrhage", "magic", ("arrête", "stops"), _CURE),
    ("hemorrhage", "manual", ("panse", "bandages"), "bande"),
    ("enchantment", "magic", ("brise", "breaks"), f"{_CURE}|{_BREAK}"),
    ("enchantment", "reason", ("raisonne", "talks down"), "raisonne"),
    ("curse", "reveal", ("révèle", "reveals"), "reveal"),
    ("curse", "dispel", ("dissipe", "dispels"), f"{_CURE}|{_BREAK}"),
    ("curse", "exorcise", ("exorcise", "exorcises"), "exorcizes?"),
    ("curse", "resolve", ("résout", "resolves"), "resolve"),
]
_CURES = [
    Form(
        "cures",
        {"danger": danger, "means": means} | ({"always": True} if always else {}),
        (f"{fr}{' toujours' * always} {{danger}}", f"{'always ' * always}{en} {{danger}}"),
        f"{'(?=always |.{1,14} toujours )' * always}(?:always ){{0,{always}}}"
        f"(?:{verbs}|{en}|{fr.replace('é', 'e').replace('ê', 'e').replace('è', 'e')})"
        f"(?: toujours){{0,{always}}} (?:d'une? |de )?{_A}{{danger}}",
    )
    for danger, means, (fr, en), verbs in _REMEDIES
    for always in (0, 1)
]

# By the column that holds them.
FORMS: dict[str, list[Form]] = {
    "costs": [
        Form(
            "costs",
            {},
            ("{amount} {pool}", "{amount} {pool}"),
            r"(?:coute |costs |- ?)?{amount} ?{pool}, {pool} ?[:=(x]? ?-?{amount}\)?",
        ),
        Form("costs", {"of": "item"}, ("{amount} {item}", "{amount} {item}"), "{amount} ?x {item}"),
        Form("costs", {"of": "item", "amount": 1}, None, "{item}"),
        Form(None, None, None, "gratuite?|free|rien|neant|nul|sans cout|aucun cout|no cost|0"),
        *_USES,
    ],
    "target": [
        Form(
            "target",
            "self",
            ("soi", "self"),
            "(?:sur |on )?(?:(?:soi|moi|toi|lui)(?:[ -]meme)?|(?:one|your|my)?self|you)"
            "(?: uniquement| seulement| only)?, perso(?:nnel|nnelle)?|personal"
            ", (?:le |the )?(?:lanceur|porteur|utilisateur|buveur|caster|bearer|user|drinker)",
        ),
        Form(
            "target",
            "other",
            ("autre", "other"),
            "(?:sur |on )?(?:autrui|autres|others|another|quelqu'un d'autre|someone else)"
            ", (?:sur |on )?(?:(?:une?|1|la|an?|one|the|another) )?(?:autre |other )?"
            "(?:autre|alliee?|amie?|compagnon|ennemie?|adversaire|cible|victime|personnage|joueur"
            "|creature|ally|friend|companion|enemy|opponent|foe|target|victim|character|player)"
            ", (?:une|1|a|one) (?:autre )?(?:personne|person)",
        ),
        Form(
            None,
            None,
            None,
            "(?:soi|self)(?: ou | or | ?/ ?)(?:un autre|autre|autrui|other|another)"
            ", au choix|les deux|either|any",
        ),
    ],
    "uses": _USES,
    "length": [
        Form("length", {}, ("{time}", "{time}"), f"(?:{_AT_ONCE},? (?:puis|then)|{_FOR}) {{time}}"),
        Form(
            "length",
            {"unit": "permanent", "amount": 0},
            ("Permanente", "Permanent"),
            "definiti(?:f|ve)|illimitee?|forever|pour toujours",
        ),
        Form(
            "length",
            {"unit": "unknown", "amount": 0},
            ("Inconnue", "Unknown"),
            r"inconnu|indeterminee?|\?",
        ),
        Form("lasts", "passive", ("passif", "passive"), _PASSIVE),
        *(Form("lasts", end, name, f"(?:{_FOR} )?{also}") for end, (name, also) in _ENDS.items()),
        Form(
            "charges",
            {},
            ("{count} charges", "{count} charges"),
            "(?:pour |for )?(?:les |the next )?{count} (?:prochaine?s )?"
            "(?:coups?|attaques?|hits?|charge)",
        ),
        Form(None, None, None, f"{_AT_ONCE}|0", {"at_once": True}),
    ],
    "modifiers": [
        Form(
            "modifiers",
            {},
            ("{signed} {unit}", "{signed} {unit}"),
            rf"(?:{_IT}{_GAINS} )?{{signed}} ?{{unit}}{_TO}, {{unit}} ?[:(]? ?{{signed}}\)?",
        ),
        Form(
            "modifiers",
            {},
            None,
            f"(?:{_IT}{_GAINS} )?[+]?{{gain}} ?{{pool}} temporaires?"
            f", [+]?{{gain}} temporary {{pool}}",
            {"length": {"unit": "permanent", "amount": 0}},  # a reserve, and no healing
        ),
        Form(
            "modifiers",
            {"mode": "lasting"},  # a loss that outlives its duration: stored with no mode
            ("{signed} {pool} définitivement", "{signed} {pool} for good"),
            "{pool} ?{signed} (?:definiti(?:f|fs|vement)|for good|permanently)",
        ),
        Form(
            "modifiers",
            {"mode": "max"},
            ("{pool} max {signed}", "max {pool} {signed}"),
            "{pool} max(?:imum|[.])? ?:? ?{signed}, {signed} ?{pool} max(?:imum)?"
            ", {signed} (?:au )?max(?:imum)? (?:de )?{pool}",
        ),
        Form(
            "modifiers",
            {"mode": "fill", "by": 0},
            ("{pool} au maximum", "all {pool}"),
            f"(?:{_IT}{_GAINS} )?(?:tou(?:te)?s [lst]es|toute [lst]a|all(?: your| their)?) "
            f"{{pool}}{_TO}"
            ", {pool} (?:au max|to (?:max|maximum|full))",
        ),
        Form(
            "modifiers",
            {"mode": "direct"},
            ("{signed} {pool} direct", "{signed} {pool} direct"),
            "{pool} ?{signed} directs?, {signed} ?{pool} directs",
        ),
        Form(
            "modifiers",
            {"of": "hp", "mode": "direct"},
            None,
            f"{_DEALS}{{loss}} (?:{_DAMAGE} directs?|direct damage)"
            f", {_DEALS}{{loss}} {_DAMAGE},? (?:qui |that )?"
            f"ignor(?:es?|ent|ant|ing) {_A}(?:armure|armou?r)",
            _OTHER,
        ),
        Form("modifiers", {"of": "item"}, ("{signed} {item}", "{signed} {item}")),
        Form(
            "modifiers",
            {"of": "item"},
            None,
            "(?:cree|fabrique|produit|donne|creates?|makes?|gives?) {gain} {item}",
        ),
        *_CURES,
        Form(
            "dispels",
            {},
            ("dissipe {name}", "dispels {name}"),
            "(?:annule|dispel|ends) {name}, met fin (?:au |a l'|a la |a ){name}",
        ),
        Form("revives", True, ("ranime", "revives"), _REVIVES),
        Form(
            "modifiers",
            {},
            None,
            f"{_REVIVES} (?:avec|a|with|at) {{gain}} ?{{pool}}",
            {"revives": True},
        ),
        Form(
            "wards",
            {},
            ("résiste : {ward}", "resists {ward}"),
            "(?:resistes?|resist|immunite|immunisee?|immune|immunity)(?: ?:| a| aux?| contre| to)? "
            f"{_A}{{ward}}",
        ),
        # Only a pool: "guérit un poison" raises no resistance.
        Form("modifiers", {}, None, f"{_IT}{_GAINS} {{gain}} ?{{pool}}{_TO}"),
        Form("modifiers", {}, None, f"{_IT}{_LOSES} -?{{loss}} ?{{pool}}{_TO}"),
        Form("modifiers", {}, None, rf"{_IT}(?:gagnes?|gains?|bonus de) (?=\d){{gain}} ?{{unit}}"),
        Form("modifiers", {}, None, rf"{_IT}(?:perds?|loses?|malus de) (?=\d){{loss}} ?{{unit}}"),
        Form(
            "modifiers",
            {"of": "hp"},
            None,
            f"{_IT}{_DEALS}{{loss}} ?{_DAMAGE}(?: (?:de |d'){{element}})?{_TO}"
            f", {_DEALS}{{loss}} {{element}} {_DAMAGE}{_TO}",
            _OTHER,
        ),
        Form("length", {}, None, f"{_FOR} {{time}}"),
        Form(None, None, None, "rien|neant|aucun effet|no effect|0"),
    ],
    # In place of "modifiers", on a row whose type is a progression.
    "raises": [Form("raises", {}, ("{trait} {signed}", "{trait} {signed}"), "{signed} ?{trait}")],
    "price": [
        Form("price", {}, ("{amount} {counter}", "{amount} {counter}"), "{amount}{counter}"),
        Form("price", {}, None, "{amount}{experience}"),
    ],
    "requires": [Form("requires", {}, ("{either}", "{either}"))],
}

# What the word in an entry's type says of it.
TYPES: dict[str, dict[str, Any]] = {
    "objets?|items?|ingredients?|monnaies?|currency|currencies|money": {"item": "kept"},
    "potions?|consommables?|consumables?": {"item": "used_up"},
    "repos|rest": {"rest": True},
    "progressions?|advances?|advancement": {"progression": True},
}
EXPERIENCE = "xp|px|(?:points? d')?experience(?: points?)?"

# What an amount is of. A game's counter comes before any of these but the export's own word.
UNITS: dict[str, tuple[Phrase, str]] = {
    "hp": (("PV", "HP"), "pvs|pdv|p[.]v|vies?|hit points?|health|life"),
    "mp": (("PM", "MP"), "pms|pdm|p[.]m|magie|manas?|magic"),
    "techniques": (("technique", "technique"), "tech|techniques martiales|technique martiale"),
    "saves": (("Sauvegarde", "save"), "sauvegardes? universelles?|universal saves?"),
    "grapple": (("Lutte", "Grapple"), "grappling"),
    "enchantment": (("Enchantement", "Enchantment"), "ench|enchantements"),
    "hemorrhage": (
        ("Hémorragie", "Hemorrhage"),
        "hemo|ha?emorr?h?ag(?:ie|e)s?|saignements?|bleeding",
    ),
    "curse": (("Malédiction", "Curse"), "maledictions|curses"),
    "poison": (("Poison", "Poison"), "poisons|empoisonnements?|poisoning"),
}
BEFORE_UNIT = (
    "(?:(?:x|en|de|du|a|la|le|au|aux|contre|to|of|against|points?|pts?|resistances?) |d')*"
)
AFTER_UNIT = "(?: points?| resistance)?"
ELEMENTS = (
    "feu|froid|glace|foudre|acide|ombre|lumiere|fire|cold|ice|frost|lightning|acid|shadow|light"
)

NUMBERS = {
    word: value
    for language in (
        "un deux trois quatre cinq six sept huit neuf dix",
        "one two three four five six seven eight nine ten",
    )
    for value, word in enumerate(language.split(), 1)
} | {"une": 1, "a": 1, "an": 1, "quinze": 15, "vingt": 20, "trente": 30, "twenty": 20, "thirty": 30}
NUMBERS |= {"once": 1, "twice": 2}

# By their length in milliseconds, from the longest. A turn has none.
TIME_UNITS: dict[int, tuple[Phrase | None, str]] = {
    604_800_000: (None, "semaines?|weeks?"),
    86_400_000: (("jour", "day"), "journees?|jours?|days?|j|d"),
    3_600_000: (("h", "h"), "heures?|hours?|hrs?|h"),
    60_000: (("min", "min"), "minutes?|mins?|mn|m|'"),
    1000: (("s", "s"), "secondes?|seconds?|secs?|s"),
    0: (("tour", "turn"), "tours?|turns?|rounds?|t"),
}
TIME_IDIOMS = {
    "(?:trois|3) quarts d'heure|three quarters of an hour": "45 min",
    "(?:un |1 |1/4 )?(?:quart |(?<=4 ))d'heure|(?:a )?quarter of an hour": "15 min",
    "(?:une |1 )?demie?[ -]heure|half an hour": "30 min",
    "(?:une |1 )(?:h|heure) et demie|an hour and a half": "90 min",
}

# An effect that says this is for another, unless the entry has a target.
AIMED = r"\b(?:la (?:cible|victime)|the (?:target|victim))\b"
# Words that may restrict, repeat or replace what another clause of their cell says.
QUALIFIERS = (
    "si|s'ils?|sauf|sinon|quand|lorsqu\\w*|tant|contre|par|ou|puis|ensuite|apres|avant|chaque|mais"
    "|seul\\w*|uniquement|que|qu|doi[ts]|peu[tx]|max\\w*|jusqu\\w*|selon|choix|cas|lieu|moitie"
    "|doubl\\w*|tous|toutes|if|unless|except|when|while|against|per|or|then|after|before|each|every"
    "|but|only|must|may|can|until|instead|half|all|otherwise"
)
# Kept words that stand by themselves beside an understood clause: a state, a sentence about the
# target, or something else to pay.
STANDS_ALONE = {
    "modifiers": r"[^\W\d]+|(?:la cible|la victime|the target|tu|you|ne peu[tx] (?:pas|plus)) \D+",
    "costs": r"(?:\d+|une?|des|du|de la|an?|one|some) \D+",
    "requires": ".+",
}
