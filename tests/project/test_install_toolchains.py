"""The installer on a system like Ubuntu 22.04, played by stand-ins for apt and nodejs.org."""

import hashlib
import os
import platform
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.run.test_machine import script
from tests.run.test_program import linux_only
from tests.support import ROOT, missing, write

pytestmark = linux_only


@pytest.fixture
def install(tmp_path):
    if not shutil.which("curl"):
        missing("needs curl")
    script("node", "echo v12.22.9")
    script("micromamba", "exit 1")
    script("sudo", 'exec "$@"')
    script("apt-get", f'echo "$*" >> {tmp_path}/apt.log')
    tools = script("apt-cache", "echo '  Candidate: 12.22.9~dfsg-1ubuntu3'").parent

    processor = {"x86_64": "x64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
    name = f"node-v22.1.0-linux-{processor}"
    (write(name, {"bin/node": "#!/bin/sh\necho v22.1.0\n"}) / "bin/node").chmod(0o755)
    archive = Path(shutil.make_archive(f"mirror/latest-v22.x/{name}", "gztar", base_dir=name))
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    write(archive.parent, {"SHASUMS256.txt": f"{digest}  {archive.name}\n"})

    text = (ROOT / "scripts/install-toolchains.sh").read_text()
    Path("install.sh").write_text(text.replace("PREFIX=/opt/kata", f"PREFIX={tmp_path}/kata"))
    env = {"PATH": f"{tools}:{os.defpath}", "NODEJS_ORG_MIRROR": (tmp_path / "mirror").as_uri()}
    command = ["bash", "install.sh", "javascript"]
    return lambda: subprocess.run(command, env=env, capture_output=True, text=True)


def test_a_current_node_is_installed_where_apts_is_old(install):
    done = install()
    assert done.returncode == 0, done.stderr
    assert Path("kata/node/bin/node").is_file()
    assert "nodejs" not in Path("apt.log").read_text()
    assert install().stdout == "javascript: already installed\n"


def test_a_damaged_download_is_not_installed(install):
    [archive] = Path("mirror").rglob("*.gz")
    archive.write_bytes(archive.read_bytes()[:-9])
    assert "damaged" in install().stderr
    assert not Path("kata").exists()
