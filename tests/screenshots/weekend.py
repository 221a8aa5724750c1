"""The moments that the guides and the README show, played in one language."""

from playwright.sync_api import expect

from tests.browser.camp import loaded_dice
from tests.browser.refereeing import LAPTOP, region, sync, unfold
from tests.screenshots.album import shoot, store

HEADERS = {
    "fr": "Personnage;Groupe;Physique;Endurance;Mental;Poison;Repas",
    "en": "Character;Group;Physique;Endurance;Mental;Poison;Meals",
}
REGISTRATIONS = """
Aliénor de Givre;Cercle des Saules;2;3;4;4;3
Corbin le Passeur;Compagnie du Corbeau;3;3;3;;3
Isaure des Ronces;Garde du Pont;4;3;2;;2
Jehan Sans-Terre;Garde du Pont;?;4;2;;3
Léonce l’Herboriste;Cercle des Saules;2;4;3;5;3
"""


class Weekend:
    def __init__(self, demo, language):
        self.demo, self.language, self.site = demo, language, demo.site

    def say(self, french, english):
        return french if self.language == "fr" else english

    def illustrate(self, name, *screens):
        store(f"{self.language}/{name}", *screens)

    def open(self, path="", **options):
        phone = self.demo.new_phone(self.site.url, path, **options)
        phone.sees(self.say("Disponible hors ligne", "Ready offline"))
        return phone

    def play(self):
        self.starting()
        # Sunday's list of silent phones has Odon's, and not the device that set the scene.
        self.site.join(self.demo.code("Odon"), device_name="Android")
        self.demo.api.catch_up()
        referee = self.open(f"join/{self.demo.codes['referee_code']}")
        referee.sees("Brunehaut")
        unfold(referee.page, self.say("Quel est ton prénom", "What is your first name"))
        referee.page.get_by_label(self.say("Prénom", "First name")).fill("Camille")
        referee.tap(self.say("Signer ainsi", "Use this name"))
        self.preparing(referee)
        self.in_the_field(referee)
        self.granting(referee)
        player = self.open()
        self.at_home(player)
        calm = self.casting(player)
        sync(referee)
        self.site.stop()
        others = self.with_no_signal(player)
        self.hand_over(player, referee)
        if self.language == "fr":
            store("phones", *calm, *others)

    def starting(self):
        say = self.say
        organiser = self.open()
        welcome = shoot(organiser)
        organiser.go("new-game")
        organiser.sees(say("Visiter un exemple", "Look around a sample"))
        form = shoot(organiser)
        organiser.go(f"join/{self.site.new_game()['referee_code']}")
        organiser.sees(say("Premiers pas", "First steps"))
        self.illustrate("start", welcome, form, shoot(organiser))

    def preparing(self, referee):
        say, page = self.say, referee.page
        phone_size = page.viewport_size
        page.set_viewport_size(LAPTOP)
        referee.tap("Maëlle")
        referee.sees(say("Lever l’effet", "Lift the effect"))
        self.illustrate("table", shoot(referee))
        referee.tap(say("Importer", "Import"))
        cells = (HEADERS[self.language] + REGISTRATIONS).encode()
        name = say("inscriptions.csv", "registrations.csv")
        with page.expect_file_chooser() as chooser:
            referee.tap(say("Choisir un fichier", "Choose a file"))
        chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": cells})
        referee.sees(say("4 ajouts", "4 new"))
        self.illustrate("import", shoot(referee))

        page.set_viewport_size(LAPTOP | {"height": 1200})
        referee.go("referee/paper")
        referee.tap(say("Toutes les cartes", "All the cards"))
        card = page.get_by_role("article").first
        card.wait_for()
        box = card.bounding_box()
        clip = box | {"width": 2 * box["width"]}
        self.illustrate("cards", shoot(referee, clip=clip))
        page.set_viewport_size(phone_size)

    def in_the_field(self, referee):
        say = self.say
        referee.go("referee")
        referee.tap("Frère Anselme")
        referee.sees(say("Lever l’effet", "Lift the effect"))
        character = shoot(referee)
        referee.tap(say("Tableau", "Board"))
        referee.sees(say("Effets en cours", "Active effects"))
        board = shoot(referee)
        referee.tap(say("À revoir", "Review"))
        referee.sees(say("Mort à confirmer", "Death to confirm"))
        review = shoot(referee)
        referee.go("referee/wrapup")
        referee.sees(say("D’après le serveur", "From the server"))
        wrap_up = shoot(referee)
        referee.tap(say("Événement suivant", "Next event"))
        referee.sees(say("Effets à garder", "Effects to keep"))
        self.illustrate("sunday", review, wrap_up, shoot(referee))

        referee.tap(say("Jets", "Rolls"), "Poison", "Brunehaut", "Frère Anselme", "Tancrède")
        referee.tap(say("Continuer", "Continue"))
        loaded_dice(referee, *(5, 6, 6), *(1, 3, 1), *(2, 4, 5))
        referee.tap(say("Lancer les dés", "Roll the dice"))
        referee.sees(say("Annonce les résultats", "Call out the results"))
        self.illustrate("field", character, board, shoot(referee))

    def granting(self, referee):
        say = self.say
        grant = say("Accorder", "Grant")
        referee.go("referee/group")
        referee.tap(grant, say("Tout le monde", "Everyone"), "XP", "+2")
        referee.sees("XP +2")
        everyone = shoot(referee)
        referee.go("referee")
        referee.tap("Gauvain", grant, "Écorce", say("Appliquer l’effet", "Apply the effect"))
        referee.tap(say("Retour", "Back"))
        referee.sees(say("Lever l’effet", "Lift the effect"))
        character = shoot(referee)
        referee.go("referee/paper/tags")
        referee.tap("Vin du duc")
        prop = referee.page.get_by_label(say("Nom de l’objet", "The prop’s name"))
        prop.fill(say("Coupe d’argent", "Silver cup"))
        prop.blur()
        referee.page.get_by_role("figure").evaluate("tag => tag.scrollIntoView({block: 'center'})")
        self.illustrate("grimoire", everyone, character, shoot(referee))

    def at_home(self, player):
        say = self.say
        welcome = shoot(player)
        player.tap(say("Entrer un code", "Enter a code"))
        player.page.get_by_label(say("Code ou lien", "Code or link")).fill(self.demo.code("Ysolde"))
        player.tap(say("Rejoindre", "Join"))
        player.tap(say("PV : moins 1", "HP: minus 1"))
        player.shows_pool(say("PV", "HP"), "3/4")
        self.illustrate("home", welcome, self.once_sent(player), self.grapple(player))

    def once_sent(self, player):
        status = player.page.get_by_role("banner")
        expect(status).not_to_contain_text(self.say("À envoyer", "Waiting to send"))
        return shoot(player)

    def casting(self, player):
        say = self.say
        player.tab(say("Capacités", "Abilities"))
        abilities = shoot(player)
        player.tap("Force du taureau", say("Utiliser", "Use"))
        player.sees(say("Payé", "Paid"))
        call = self.once_sent(player)
        player.tab(say("Fiche", "Sheet"))
        sheet = shoot(player)
        self.illustrate("abilities", abilities, call, sheet)
        return sheet, call

    def grapple(self, player):
        player.go("grapple")
        player.tap("5", within=player.group(self.say("Attaque", "Attack")))
        player.tap("2", within=player.group(self.say("Défense", "Defence")))
        player.sees(self.say("9 pas", "9 steps"))
        return shoot(player)

    def theme(self, player, french, english):
        player.go("settings")
        player.tap(self.say(french, english))

    def with_no_signal(self, player):
        say = self.say
        roll = say("Lancer les dés", "Roll the dice")
        self.theme(player, "Nuit", "Night")
        player.go("roll/curse")
        loaded_dice(player, 5, 6)
        player.tap(roll, say("1 jour", "1 day"))
        player.sees(say("Jusqu’à dim.", "Until Sun"))
        player.tab(say("Fiche", "Sheet"))
        curse = shoot(player)

        self.theme(player, "Plein soleil", "Sunlight")
        player.go("roll/poison")
        player.sees(roll)
        odds = shoot(player)
        loaded_dice(player, 2, 5, 4)
        player.tap(roll)
        player.sees(say("En danger de mort", "Dying"))
        poison = shoot(player)
        self.illustrate("dangers", odds, poison, curse)

        self.theme(player, "Sombre", "Dark")
        player.tab(say("Fiche", "Sheet"))
        dying = shoot(player)
        self.theme(player, "Plein soleil", "Sunlight")
        return dying, curse

    def carry(self, sender, receiver):
        """The code on one screen, and what the other shows of it. It travels as a text."""
        say = self.say
        sender.page.get_by_role("img", name=say("Code QR", "QR code"), exact=True).wait_for()
        code = shoot(sender)
        text = sender.page.get_by_label(say("Texte à envoyer", "Text to send")).input_value()
        receiver.go("scan")
        unfold(receiver.page, say("Sans caméra", "Without a camera"))
        receiver.page.get_by_label(say("Texte reçu", "Text received")).fill(text)
        receiver.tap(say("Lire le texte", "Read the text"))
        receiver.control(say("Accepter", "Accept")).wait_for()
        preview = shoot(receiver)
        receiver.tap(say("Accepter", "Accept"))
        return code, preview

    def hand_over(self, player, referee):
        say = self.say
        player.tab(say("Fiche", "Sheet"))
        player.tap(say("Montrer à l’arbitre", "Show the referee"))
        shown, received = self.carry(player, referee)

        rulings = region(referee, say("Arbitrer", "Rulings"))
        reason = say("La coupe était vide", "The cup was empty")
        rulings.get_by_label(say("Motif", "Reason")).fill(reason)
        ruling = shoot(referee)
        poison = rulings.get_by_role("article", name="Poison")
        referee.tap(say("Lever l’effet", "Lift the effect"), within=poison)
        referee.sees(say("Effet levé", "Effect lifted"))
        referee.tap(say("Montrer la décision", "Show the ruling"))
        sealed, decided = self.carry(referee, player)
        self.illustrate("handover-player", shown, decided)
        self.illustrate("handover-referee", received, ruling, sealed)
