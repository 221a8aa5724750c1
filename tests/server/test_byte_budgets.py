from tests.benchmarks.server import sync_bytes


def test_a_sync_fits_its_byte_budget(tmp_path):
    full, idle = sync_bytes(tmp_path)
    assert 0 < full.value <= 4500
    assert 0 < idle.value <= 1000
