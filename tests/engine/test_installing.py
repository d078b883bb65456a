"""The real uv, on a project of two small libraries in place of the engine's."""

import configparser
import os
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import torch
from click.testing import CliRunner

from mcrown_core import CancelledError, RefusalError, Reporter, __version__
from mcrown_core.cli import main
from mcrown_core.contract.messages import Message
from mcrown_core.install import installer as steps
from mcrown_core.install import machine
from mcrown_core.install.bundle import install_bundle, prepare_bundle
from mcrown_core.install.commands import without_secrets
from mcrown_core.install.home import Home, State
from mcrown_core.install.installer import Installer
from mcrown_core.install.machine import Card
from mcrown_core.jobs import doctor

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _without_the_cpp_runtime(monkeypatch):
    """The small libraries that stand in for the engine's do not need it."""
    monkeypatch.setattr(machine, "VISUAL_CPP", ())


@pytest.fixture
def nowhere():
    """The address of a proxy that never answers: a port of ours on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield "http://{}:{}".format(*reserved.getsockname())


def require(project, *names):
    project.mkdir(exist_ok=True)
    (project / "pyproject.toml").write_text(
        f"[project]\nname='p'\nversion='1'\ndependencies={list(names)}"
    )
    (project / "constraints.txt").write_text("six==1.17.0\n")
    return project


@pytest.fixture(scope="module")
def uv(tmp_path_factory):
    home = Home(tmp_path_factory.mktemp("uv"))
    Installer(home, Reporter()).get_uv()
    return home.uv


@pytest.fixture
def home(tmp_path, uv):
    home = Home(tmp_path / "林 engine", require(tmp_path / "project", "six"))
    home.update_record()
    shutil.copytree(uv.parent, home.uv.parent, copy_function=os.link)
    return home


def install(home, reporter=None, variables=None, **options):
    installer = Installer(home, reporter or Reporter(), variables)
    installer.install(**options)
    installer.finish()


def imports(home, name):
    return (
        subprocess.run(
            [home.python, "-c", f"import {name}"], capture_output=True, check=False
        ).returncode
        == 0
    )


def test_a_set_up_goes_on_updates_repairs_and_is_removed(home):
    class Impatient(Reporter):
        def progress(self, stage, done):
            if stage is Message.GETTING_LIBRARIES:
                raise CancelledError

    with pytest.raises(CancelledError):
        install(home, Impatient())
    assert home.state is State.UNFINISHED
    install(home)
    assert (home.state, imports(home, "six")) == (State.READY, True)

    (six,) = home.path.glob("env/**/six.py")
    installed = six.stat().st_ino, six.stat().st_mtime_ns
    require(home.project, "six", "idna")
    assert home.state is State.OUTDATED
    install(home)
    assert imports(home, "idna")
    assert (six.stat().st_ino, six.stat().st_mtime_ns) == installed

    six.unlink()
    home.python.unlink()
    assert home.state is State.UNFINISHED
    install(home)
    six.unlink()
    install(home, repair=True)
    assert imports(home, "six")
    (home.path / "mine.txt").touch()
    home.remove()
    assert (home.state, [path.name for path in home.path.iterdir()]) == (
        State.MISSING,
        ["mine.txt"],
    )


def test_a_bundle_installs_without_a_network_and_a_proxy_is_used(home, tmp_path, nowhere):
    proxy = nowhere.replace("//", "//forester:swordfish@")  # pragma: allowlist secret
    offline = {**os.environ, "HTTPS_PROXY": proxy, "NO_PROXY": "", "UV_HTTP_RETRIES": "0"}
    with pytest.raises(RefusalError, match="Check the connection") as refusal:
        install(home, variables=offline)
    assert "swordfish" not in str(refusal.value)
    install(home)
    prepare_bundle(Installer(home, Reporter()), tmp_path / "stick")
    other = Installer(Home(tmp_path / "other", home.project), Reporter(), offline)
    install_bundle(other, tmp_path / "stick")
    other.finish()
    home.remove()
    assert (other.home.state, imports(other.home, "six")) == (State.READY, True)
    require(home.project, "idna")
    with pytest.raises(RefusalError, match="another version"):
        install_bundle(other, tmp_path / "stick")
    with pytest.raises(RefusalError, match="not a whole offline bundle"):
        install_bundle(other, tmp_path)


def test_someone_elses_environment_is_left_alone(tmp_path):
    (tmp_path / "env").mkdir()
    Home(tmp_path).remove()
    with pytest.raises(RefusalError, match="holds other files"):
        install(Home(tmp_path))
    assert (tmp_path / "env").exists()


@pytest.mark.parametrize(
    ("platform", "capabilities", "driver", "backend"),
    [
        ("win32", [], "", "cpu"),
        ("win32", [8.6], "581.15", "cu130"),
        ("win32", [8.6], "560.94", "cu126"),
        ("win32", [12.0], "572.16", "cu130"),
        ("linux", [6.1], "580.65.06", "cu126"),
        ("linux", [6.1, 7.5], "580.65.06", "cu130"),
        ("darwin", [], "", None),
    ],
)
def test_the_torch_build_follows_the_card_and_its_driver(platform, capabilities, driver, backend):
    cards = [Card("", value, driver) for value in capabilities]
    assert machine.torch_backend(cards, platform) == backend


def test_the_torch_that_arrived_is_replaced_until_it_is_the_right_one(home, listener, monkeypatch):
    version = home.path / "env" / "Lib" / "site-packages" / "torch" / "version.py"
    version.parent.mkdir(parents=True)
    commands = []

    def follow(command, variables, on_line):
        commands.append(list(map(str, command)))
        if len(commands) == 1:
            raise steps.CommandError("dns error")
        version.write_text("cuda: Optional[str] = " + ("None" if len(commands) == 2 else "'13.0'"))
        for line in (
            "Downloading torch (1.0GiB)",
            "Downloading scipy (24MiB)",
            " Downloaded scipy",
        ):
            on_line(line)

    monkeypatch.setattr(steps, "follow", follow)
    monkeypatch.setattr(steps, "nvidia_cards", lambda: [Card("RTX", 8.6, "580")])
    monkeypatch.setattr(steps, "torch_backend", lambda cards: "cu130")
    for variables in ({}, {}, {steps.TORCH_MIRROR: "mirror/whl/"}):
        Installer(home, listener, variables).install_libraries([])
    assert Message.NO_CUDA_BUILD in listener.heard
    assert listener.heard[Message.DOWNLOADED] == {"done": "25", "total": "1,099"}
    assert ["--reinstall-package=torch" in each for each in commands] == [False, False, True, False]
    assert "--torch-backend=cu130" in commands[2]
    assert "--index=mirror/whl/cu130" in commands[3]


def test_windows_without_a_recent_cpp_runtime_is_refused_before_the_download(tmp_path, monkeypatch):
    monkeypatch.undo()
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    (tmp_path / "System32").mkdir()
    of_2019 = ("msvcp140", "vcomp140", "vcruntime140_1", "msvcp140_atomic_wait")
    for name in (*of_2019, "vcruntime140_threads"):
        with pytest.raises(RefusalError, match=r"Visual C\+\+"):
            machine.refuse_unsuitable("win32")
        (tmp_path / "System32" / f"{name}.dll").touch()
    machine.refuse_unsuitable("win32")


def test_pip_takes_the_mirror_and_names_a_socks_proxy_that_it_cannot_use(
    tmp_path, nowhere, monkeypatch
):
    """The mirror is a folder with a stand-in for uv."""
    name = steps.UV.replace("==", "-")
    (index := tmp_path / "simple" / "uv").mkdir(parents=True)
    with zipfile.ZipFile(index / f"{name}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("mirrored.py", "")
        wheel.writestr(f"{name}.dist-info/METADATA", f"Name: uv\nVersion: {name[3:]}")
        wheel.writestr(f"{name}.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{name}.dist-info/RECORD", "")
    (index / "index.html").write_text(
        f'<a href="{name}-py3-none-any.whl">{name}-py3-none-any.whl</a>'
    )
    monkeypatch.setenv("PIP_RETRIES", "0")
    socks = {"http_proxy": nowhere.replace("http", "socks5h"), "no_proxy": ""}
    home = Home(tmp_path / "engine")
    with pytest.raises(RefusalError, match="SOCKS"):
        Installer(home, Reporter(), socks | {steps.PACKAGE_MIRROR: nowhere}).get_uv()
    Installer(home, Reporter(), socks | {steps.PACKAGE_MIRROR: index.parent.as_uri()}).get_uv()
    assert (home.path / "uv" / "mirrored.py").exists()


@pytest.mark.parametrize(
    ("program", "python"),
    [
        ("bin/qgis-ltr-bin.exe", "bin/python3.exe"),
        ("MacOS/QGIS", "MacOS/bin/python3"),
        ("MacOS/QGIS", "MacOS/python"),
    ],
)
def test_qgis_own_python_is_found_beside_it(tmp_path, program, python):
    (tmp_path / python).parent.mkdir(parents=True)
    (tmp_path / python).touch()
    assert (
        machine.own_python(str(tmp_path / program), str(tmp_path / "prefix")) == tmp_path / python
    )
    assert machine.default_home("win32", {"LOCALAPPDATA": str(tmp_path)}) == tmp_path / "MonoCrown"


@pytest.mark.parametrize(
    ("cuda", "capability", "cause"),
    [
        (None, 8.6, Message.GPU_NO_BUILD),
        ("12.6", 12.0, Message.GPU_NO_BUILD),
        ("13.0", 6.1, Message.GPU_TOO_OLD),
        ("13.0", 8.6, Message.GPU_DRIVER),
    ],
)
def test_a_gpu_that_is_not_used_is_explained(monkeypatch, cuda, capability, cause):
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(torch.version, "cuda", cuda)
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_75", "sm_90a", "compute_120"])
    assert doctor.why_unused([Card("GeForce", capability, "470")])[0] is cause


def test_the_doctors_report_holds_no_secret(monkeypatch, nowhere):
    monkeypatch.setenv("HTTPS_PROXY", nowhere.replace("//", "//forester:swordfish@"))
    result = CliRunner().invoke(main, ["doctor"], catch_exceptions=False)
    assert all(
        word in result.output
        for word in (torch.__version__.split("+")[0], "HTTPS_PROXY", "The engine works")
    )
    assert "swordfish" not in result.output
    assert without_secrets(f"{Path.home()}/x http://a:b@c/d?key=e") == "~/x http://c/d"


def test_the_wheel_maps_elsewhere_with_no_network_and_speaks_german(uv, samples, tmp_path):
    subprocess.run(
        [uv, "build", "--quiet", "--wheel", "--python", sys.executable, "-o", tmp_path, ROOT],
        check=True,
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    script = f"""
import socket, sys
socket.socket.connect = socket.getaddrinfo = None
import mcrown_core.cli
assert mcrown_core.__file__.startswith({str(tmp_path)!r})
mcrown_core.cli.main(["map", {str(samples / "OSBS_029.tif")!r}, "-o", "map"], standalone_mode=False)
mcrown_core.run("stands", input="map", stands="map/crowns.gpkg", output="stands")
"""
    variables = {**os.environ, "PYTHONPATH": str(tmp_path / "site"), "MCROWN_LANGUAGE": "de_AT"}
    said = subprocess.check_output(
        [sys.executable, "-c", script], cwd=tmp_path, env=variables, text=True
    )
    assert "Kronen" in said
    assert "Methode" in (tmp_path / "stands" / "report.html").read_text(encoding="utf-8")


def test_the_zip_meets_the_plugin_repositorys_rules(tmp_path):
    code = (
        "import sys, pathlib; from tooling import plugin_zip as z;"
        "z.STAGED, z.DIST = (pathlib.Path(sys.argv[1], name) for name in 'ab'); z.package()"
    )
    subprocess.run(
        [sys.executable, "-c", code, tmp_path], cwd=Path(__file__).parents[2], check=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("b/*.zip"))) as archive:
        paths, metadata = list(map(Path, archive.namelist())), configparser.ConfigParser()
        metadata.read_string(archive.read("monocrown/metadata.txt").decode())
    assert {path.parts[0] for path in paths} == {"monocrown"}
    assert {"LICENSE", "__init__.py", "monocrown_de.qm"} <= {path.name for path in paths}
    assert not {".pyc", ".so", ".dll", ".exe"} & {path.suffix for path in paths}
    assert not [part for path in paths for part in path.parts if part.startswith((".", "test"))]
    assert dict(metadata["general"])["version"] == __version__  # a bare percent sign would raise
    assert metadata.getboolean("general", "supportsQt6")


def test_a_mac_without_wheels_is_known():
    assert machine.mac_suits("14.5", "arm64", "")
    assert machine.mac_suits("10.16", "x86_64", "RELEASE_ARM64_T6000")
    assert not machine.mac_suits("13.6", "arm64", "")
    assert not machine.mac_suits("15.0", "x86_64", "RELEASE_X86_64")
