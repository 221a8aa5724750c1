import pytest

UNREADABLE_AT_NIGHT = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("[data-theme=night] h1 { color: #111 !important }");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}"""


def test_the_audit_catches_a_fault_of_one_theme_alone(phone):
    phone.sees("Créer un personnage")
    phone.page.evaluate(UNREADABLE_AT_NIGHT)
    with pytest.raises(AssertionError, match=r"night theme.*color-contrast"):
        phone.audit()
