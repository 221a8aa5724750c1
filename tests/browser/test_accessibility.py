from playwright.sync_api import expect

PLAY_CONTROLS = """() => Math.min(...[...document.querySelectorAll(".play button, button.play")]
    .filter((button) => button.checkVisibility())
    .flatMap((button) => [button.offsetWidth, button.offsetHeight]))"""


def test_every_screen_of_a_player_passes_the_audit(phone):
    def visit(path, text):
        phone.go(path)
        phone.sees(text)
        phone.audit()

    visit("sheet", "Créer un personnage")
    visit("roll/poison", "Lancer les dés")
    visit("rules", "Augure")
    visit("settings", "Copie de secours")
    visit("status", "Stockage")
    phone.create("Thrân d’Orme, gardien des Corbeaux", mental=6)
    visit("characters/edit", "Bonus de Lutte")
    visit("characters", "Sur ce téléphone seulement")
    visit("roll", "Score libre")
    visit("roll/curse", "Sauvegarde (1)")
    phone.tap("Entrer mon résultat")
    visit("roll/curse", "Premier dé")
    for dice, text in [((1, 2), "aucun effet"), ((2, 5), "Durée du sort")]:
        phone.roll("Malédiction", *dice)
        phone.sees(text)
        phone.audit()
    phone.tap("2 jours", "Révéler", "Par moi-même")
    phone.roll("Poison", 2, 5, 6)
    visit("sheet", "Jusqu’à")
    assert phone.page.evaluate(PLAY_CONTROLS) >= 56
    visit("log", "Révéler")
    visit("grapple/4+2/3", "L’attaque l’emporte")
    assert phone.page.evaluate(PLAY_CONTROLS) >= 56
    visit("grapple/4+2+1/3", "au plus")


def test_a_result_is_announced_and_takes_the_focus(phone):
    phone.create("Brume")
    phone.roll("Poison", 2, 5, 6)
    expect(phone.page.get_by_role("heading", level=1)).to_be_focused()
    expect(phone.page.locator("[aria-live]")).to_contain_text("Sans secours, c’est la mort.")
