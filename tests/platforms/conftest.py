from tests.browser.conftest import new_phone, playwright

__all__ = ["new_phone", "playwright"]
