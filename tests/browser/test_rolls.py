import re

from playwright.sync_api import expect

from tests.browser.camp import loaded_dice
from tests.browser.refereeing import sync
from tests.sites import change

ANYONE, COMPANION, ALONE = "toi ou un compagnon", "un compagnon seulement", "toi seulement"
# The dice, how long it then lasts (a spell lasts 5 min), the remedies, and who may try them.
PAIRS = [
    ("Enchantement", (2, 5), "2:30", ["Magie", "Raisonner"], COMPANION),
    ("Enchantement", (4, 5), "5:00", ["Magie"], COMPANION),
    ("Enchantement", (6, 6), "10:00", [], None),
    ("Hémorragie", (2, 5, 5), "5 tours · 5:00", ["À la main", "Magie"], ANYONE),
    ("Hémorragie", (4, 5, 5), "3 tours · 3:00", ["À la main", "Magie"], COMPANION),
    ("Hémorragie", (6, 6), "1 tour · 1:00", [], None),
    ("Malédiction", (2, 5), "2:30", ["Dissiper", "Exorciser", "Résoudre"], ANYONE),
    ("Malédiction", (4, 5), "5:00", ["Exorciser", "Résoudre"], ANYONE),
    ("Malédiction", (6, 6), "10:00", ["Résoudre"], ALONE),
    ("Poison", (2, 5, 4), "4 tours · 4:00", ["Antidote"], ANYONE),
    ("Poison", (4, 5, 4), "2 tours · 2:00", ["Antidote"], COMPANION),
    ("Poison", (6, 6), "1 tour · 1:00", [], None),
]
STOP_THE_CLOCKS = """() => {
    const [now, steady] = [Date.now(), performance.now()];
    Date.now = () => now;
    performance.now = () => steady;
}"""


def remedies(phone):
    return phone.page.get_by_role("button", name=re.compile(f"{ANYONE}|{COMPANION}|{ALONE}"))


def test_each_of_the_twelve_pairs_shows_its_time_and_only_its_legal_remedies(phone):
    phone.choose("Succès et échecs critiques", "Oui")
    phone.create("Brume")
    phone.page.evaluate(STOP_THE_CLOCKS)
    for danger, dice, time, means, who in PAIRS:
        phone.roll(danger, *dice)
        if "tour" not in time:
            phone.tap("5 min")
        expect(phone.page.get_by_role("timer")).to_have_text(time)
        helper = "Par un compagnon" if who == COMPANION else "Par moi-même"
        if danger == "Malédiction":
            expect(remedies(phone)).to_have_text([f"Révéler {who}"])
            phone.tap("Révéler", helper)
        expect(remedies(phone)).to_have_text([f"{each} {who}" for each in means])
        if means:
            phone.tap(means[-1])
            expect(phone.control("Par")).to_have_count(2 if who == ANYONE else 1)
            phone.tap(helper)
            phone.sees("Le remède a agi")
        else:
            phone.sees("Aucun remède n’est possible.")
    phone.roll("Poison", 1, 1)
    phone.sees("Succès critique", "Tu apprends un fait")


def test_a_double_tap_a_reload_and_back_never_roll_again(phone):
    phone.create("Brume")
    phone.tap("Hémorragie")
    phone.control("Lancer les dés").dblclick(delay=30)
    expect(phone.page.get_by_role("img")).to_have_count(2)
    dice = phone.page.get_by_role("img").evaluate_all("(all) => all.map((die) => die.ariaLabel)")
    phone.page.reload()
    phone.page.go_back()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Brume")
    phone.tap("Journal")
    expect(phone.page.get_by_role("listitem")).to_have_count(2)
    phone.sees(f"dés {dice[0]} et {dice[1]}")


def test_a_bare_score_needs_no_character_and_its_countdown_can_be_found_again(phone):
    phone.tab("Jet")
    phone.tap("Poison")
    phone.tap("2", within=phone.group("Score"))
    expect(phone.page.get_by_role("region", name="Chances").get_by_role("listitem")).to_have_text(
        [re.compile(r"complet.*11\s%"), re.compile(r"partiel.*mort.*44\s%"), re.compile(r"44\s%")]
    )
    phone.tap("Entrer mon résultat")
    phone.tap("3", within=phone.group("Premier"))
    phone.tap("3", within=phone.group("Deuxième"))
    phone.tap("6", within=phone.group("compte à rebours"))
    phone.sees("Échec", "1d3 : 3 tours")
    phone.restart()
    phone.sees("Créer un personnage")
    phone.tab("Jet")
    phone.tap("Poison · Échec")
    expect(phone.page.get_by_role("timer")).to_be_visible()


def test_a_save_comes_before_the_dice_unless_the_game_allows_it_after(phone):
    phone.create("Thrân", mental=10)
    phone.tap("Malédiction", "Sauvegarde (2)")
    phone.sees("Dis « Sauvegarde » à voix haute")
    phone.roll("Enchantement", 4, 5)
    phone.sees("Magie")
    expect(phone.control("Sauvegarde (1)")).to_have_count(0)
    phone.choose("Sauvegarde permise après le jet", "Oui")
    phone.tab("Fiche")
    phone.tap("Sauvegarde (1)")
    phone.shows_pool("Sauvegardes", "0/2")
    expect(phone.page.get_by_role("article")).to_have_count(0)


def test_countdowns_stack_pause_for_a_game_stop_and_end_in_a_death_to_confirm(phone):
    phone.page.clock.install()
    phone.page.reload()
    phone.create("Brume", "3-2-4")
    phone.roll("Poison", 2, 5, 6)
    phone.roll("Hémorragie", 2, 5, 3)
    phone.tab("Fiche")
    expect(phone.page.get_by_role("article")).to_contain_text(["Hémorragie", "Poison"])
    phone.tap("PV : moins 1", "PV : moins 1")
    expect(remedies(phone)).to_contain_text([COMPANION] * 3)

    phone.tap("Arrêt de jeu")
    phone.sees("Reprendre le jeu")
    phone.tab("Jet")
    phone.sees(re.compile("Brume · Hémorragie · .* · Arrêt de jeu"))
    phone.tab("Fiche")
    phone.page.clock.fast_forward("30:00")
    phone.tap("Reprendre le jeu")
    expect(phone.page.get_by_role("timer")).to_contain_text(["3 tours", "6 tours"])
    expect(phone.control("Arrêt de jeu")).to_be_visible()

    phone.page.clock.fast_forward("03:00")  # as on a locked phone: no tick in between
    phone.sees("Mort (à confirmer)")
    phone.tap("Confirmer la mort")
    expect(phone.page.get_by_role("heading", name="Mort", exact=True)).to_be_visible()
    expect(phone.page.get_by_role("timer")).to_have_count(0)
    expect(phone.control("Poison")).to_be_disabled()
    expect(phone.control("Créer un personnage")).to_be_visible()
    phone.go("roll/poison")
    phone.sees("Un personnage mort ne fait plus de jet")
    expect(phone.control("Lancer les dés")).to_have_count(0)


def test_the_screen_stays_awake_during_a_lethal_countdown_and_no_longer(site, new_phone):
    counted = """window.locks = 0; navigator.wakeLock.request = async () =>
        (window.locks++, { release: () => window.locks-- })"""
    phone = new_phone(site.url, scripts=[counted])
    phone.create("Brume")
    phone.roll("Poison", 2, 5, 6)
    phone.tab("Règles")
    phone.sees("Aide-mémoire")
    phone.page.wait_for_function("() => window.locks > 0")
    phone.tap("Brume · Poison", "Antidote", "Par moi-même")
    phone.page.wait_for_function("() => window.locks === 0")


def test_a_running_countdown_stays_in_sight_on_the_result_of_another_roll(phone):
    phone.create("Brume")
    phone.roll("Poison", 2, 5, 6)
    phone.sees("En danger de mort")
    expect(phone.control("Brume · Poison")).to_have_count(0)
    phone.roll("Malédiction", 1, 1)
    phone.sees("Tu résistes")
    expect(phone.control("Brume · Poison")).to_be_visible()
    phone.create("Gauvain")
    phone.tap("Brume · Poison")
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Brume")


def test_a_result_undoes_and_restores_its_own_roll_and_a_cure_keeps_its_time(phone):
    title = phone.page.get_by_role("heading", level=1)
    phone.page.clock.install()
    phone.page.reload()
    phone.create("Brume")
    phone.roll("Poison", 2, 5, 1)
    result = phone.page.url
    phone.tab("Fiche")
    phone.tap("PM : moins 1")
    phone.page.goto(result)
    phone.tap("Annuler l’action (Jet · Poison)")
    phone.sees("Cette action a été annulée. Elle reste dans le journal.")
    phone.tap("Rétablir", "Antidote", "Par moi-même")
    phone.sees("Le remède a agi")
    phone.page.clock.fast_forward("05:00")
    phone.tap("Annuler l’action (Antidote)")
    expect(title).to_have_text("Mort (à confirmer)")
    phone.tap("Rétablir")
    phone.sees("Le remède a agi")
    phone.tab("Fiche")
    phone.shows_pool("PM", "2/3")
    expect(phone.page.get_by_role("article")).to_have_count(0)


def test_a_game_stop_on_one_free_roll_leaves_the_others_running(phone):
    for danger in ("poison", "hemorrhage"):
        phone.go(f"roll/{danger}")
        phone.tap("Entrer mon résultat")
        for die in ("Premier", "Deuxième", "compte à rebours"):
            phone.tap("5", within=phone.group(die))
        phone.sees("Mort à")
        phone.tap("Arrêt de jeu")
        phone.sees("Reprendre le jeu")
    phone.tap("Reprendre le jeu")
    phone.sees("Mort à")
    phone.tap("Autre jet", "Poison · Échec")
    phone.sees("Reprendre le jeu")
    phone.tap("Annuler l’action")
    expect(phone.page.get_by_text("a été annulée")).to_have_text("Cette action a été annulée.")


def test_a_lethal_roll_with_no_character_has_its_banner_until_ten_minutes_after_the_death(phone):
    phone.page.clock.install()
    phone.page.reload()
    phone.go("roll/poison")
    loaded_dice(phone, 2, 5, 4)
    phone.tap("Lancer les dés")
    phone.sees("Mort à")
    banner = phone.control("Score libre · Poison")
    expect(banner).to_have_count(0)
    phone.tab("Lutte")
    phone.tap("Score libre · Poison")
    phone.sees("Antidote")
    phone.create("Brume")
    phone.page.clock.fast_forward("04:00")
    expect(banner).to_contain_text("Mort (à confirmer)")
    phone.page.clock.fast_forward("10:00")
    expect(banner).to_have_count(0)


def test_a_death_says_what_to_do_next(demo):
    phone = demo.player("Odon")
    phone.sees("Va voir un arbitre, qui confirmera")
    phone.tap("Lui montrer ma fiche")
    expect(phone.page.get_by_role("img", name="Code QR", exact=True)).to_be_visible()
    demo.api.send(change("death", demo.id("Odon"), dead=True))
    sync(phone)
    phone.tab("Fiche")
    phone.sees("Crée ton personnage suivant", "Jouer un monstre")
    phone.audit()
    phone.tap("Entrer un code")
    phone.sees("Code ou lien")
