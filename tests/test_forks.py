import subprocess
import sys
import warnings

import pytest

from tests.forks import Fork
from tests.sites import Site


def test_a_forked_command_answers_as_a_new_interpreter_does(tmp_path):
    forked, fresh = Site(tmp_path), Site(tmp_path, env={"PYTHONHASHSEED": "7"})
    for arguments in (("grapple", 4, "--against", 3), ("roll", "météore")):
        one, other = (site.run(*arguments, check=False) for site in (forked, fresh))
        assert vars(one) == vars(other)
    assert one.returncode == 2
    with forked, fresh:
        assert isinstance(forked.process, Fork)
        assert not isinstance(fresh.process, Fork)


def test_a_deprecation_warning_is_an_error_here_and_in_every_process_started():
    with pytest.raises(DeprecationWarning):
        warnings.warn("Going soon", DeprecationWarning, stacklevel=1)
    warn = "import warnings; warnings.warn('Going soon', DeprecationWarning)"
    assert subprocess.run([sys.executable, "-c", warn], capture_output=True).returncode == 1
