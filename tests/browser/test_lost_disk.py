import shutil

from tests.browser.joining import is_level
from tests.browser.refereeing import sync


def test_a_referees_phone_rebuilds_a_lost_server_and_phones_come_back_by_themselves(
    site, demo, tmp_path
):
    before = demo.api.catch_up()
    referee, player = demo.referee(), demo.player("Gauvain")
    is_level(referee)
    site.stop()
    shutil.rmtree(site.data)
    player.tap("PV : moins 1")
    player.sees("À envoyer : 1")
    referee.go("settings")
    with referee.page.expect_download() as download:
        referee.tap("Exporter un fichier")
    download.value.save_as(tmp_path / "besace.json")

    assert site.run("restore", tmp_path / "besace.json").stderr == ""
    site.start()
    sync(player)
    is_level(player)
    with referee.page.expect_response(lambda reply: reply.url.endswith("/sync") and reply.ok):
        sync(referee)
    after = site.join(demo.codes["referee_code"]).catch_up()
    assert [change for change in before if change not in after] == []
    assert [change["data"]["by"] for change in after if change not in before] == [-1]
