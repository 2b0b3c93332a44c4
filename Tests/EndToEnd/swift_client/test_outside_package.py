"""SealpostClient as a stranger gets it: from a git URL, into a package of their own."""

import re
import shutil
import subprocess

import pytest

from support.stack import ROOT

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "app",
    dependencies: [.package(url: "%s", from: "1.0.0")],
    targets: [.executableTarget(name: "app", dependencies: [.product(name: "SealpostClient", package: "sealpost")])]
)
"""


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def publish(repository):
    """The working tree as a tagged release, since SwiftPM forbids `unsafeFlags` only in a dependency by version."""
    for folder in ["Services", "Shared", "Tests"]:
        shutil.copytree(ROOT / folder, repository / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "Package.swift", repository)
    for command in [["init"], ["add", "."], ["commit", "-m", "Release"], ["tag", "1.0.0"]]:
        run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *command, cwd=repository)
    return repository.as_uri()


@pytest.mark.slow
@pytest.mark.timeout(1800)
def test_first_example_of_the_manual_shares_a_key_from_another_package(stack, tmp_path):
    example = re.search(r"```swift\n(.*?)```", (ROOT / "docs/client.md").read_text(), re.DOTALL)[1]
    local = f'"{stack["RELAY_URL"]}", transport: HTTPSTransport(caFile: "{stack.ca_file}")'
    example, replaced = re.subn('"https://relay.example.com"', local, example)
    assert replaced == 1
    app = tmp_path / "app"
    (app / "Sources/app").mkdir(parents=True)
    (app / "Package.swift").write_text(MANIFEST % publish(tmp_path / "sealpost"))
    (app / "Sources/app/main.swift").write_text(example)
    shutil.copy(ROOT / "Tests/SealpostClientTests/Manual/Examples.swift", app / "Sources/app")

    run("swift", "build", cwd=app)

    assert run(app / ".build/debug/app", cwd=app) == "room 214\n"
    libraries = run("ldd", app / ".build/debug/app", cwd=app)
    assert "libcrypto" in libraries and "libpq" not in libraries and "libhiredis" not in libraries
