"""The game's words in exports, in French and English."""

from .messages import Phrase
from .problems import FIELD_NAMES, Language, say

TERMS: dict[str, Phrase] = {
    **FIELD_NAMES,
    # Pools
    "hp": ("PV", "HP"),
    "mp": ("PM", "MP"),
    "techniques": ("Techniques martiales", "Martial techniques"),
    "saves": ("Sauvegardes", "Saves"),
    # States
    "well": ("En forme", "Well"),
    "unconscious": ("Sans connaissance", "Unconscious"),
    "dying": ("En danger de mort", "Dying"),
    "dead_unconfirmed": ("Mort (à confirmer)", "Dead (unconfirmed)"),
    "dead": ("Mort", "Dead"),
    # Outcomes
    "critical_success": ("succès critique", "critical success"),
    "success": ("succès complet", "full success"),
    "partial": ("succès partiel", "partial success"),
    "failure": ("échec", "failure"),
    "critical_failure": ("échec critique", "critical failure"),
    # Remedies
    "magic": ("magie", "magic"),
    "reason": ("raisonner", "reason with"),
    "manual": ("arrêter l’hémorragie", "stop the bleeding"),
    "reveal": ("révéler", "reveal"),
    "dispel": ("dissiper", "dispel"),
    "exorcise": ("exorciser", "exorcise"),
    "resolve": ("résoudre", "resolve"),
    "antidote": ("antidote", "antidote"),
    "self": ("par soi-même", "by themself"),
    "companion": ("par un compagnon", "by a companion"),
    # The game's fields
    "house_rules": ("Règles maison", "House rules"),
    "event": ("Événement", "Event"),
    "show_techniques": ("Compteur de techniques", "Technique counter"),
    "saves_from": ("Source des sauvegardes", "Saves follow"),
    "refill_hour": ("Heure de recharge", "Refill hour"),
    "save_after_roll": ("Sauvegarde après le jet", "Save after the roll"),
    "bleed_out_minutes": ("Minutes d’agonie à 0 PV", "Bleed-out minutes"),
    "tie": ("Égalité en lutte", "Grapple tie"),
    "pool_cap": ("Cumul maximal", "Pooling cap"),
    "starting_score": ("Résistance de départ", "Starting score"),
    "criticals": ("Critiques", "Criticals"),
    "turn_seconds": ("Secondes par tour", "Seconds a turn"),
    "highest": ("la plus haute", "the highest"),
    "everyone": ("une pour tout le monde", "one for everyone"),
    "nothing": ("rien ne change", "nothing changes"),
    "initiator": ("l’initiative l’emporte", "the initiator wins"),
    # Others
    "referee": ("Arbitre", "Referee"),
    "lethal": ("mortel", "lethal"),
    "entered": ("vrais dés", "real dice"),
    "permanent": ("durée permanente", "permanent"),
    "unknown": ("durée inconnue", "unknown duration"),
    "True": ("oui", "yes"),
    "False": ("non", "no"),
}


def term(key: object, language: Language) -> str:
    """The word for an identifier, or the identifier itself if it has none."""
    return say(TERMS[str(key)], language) if str(key) in TERMS else str(key)
