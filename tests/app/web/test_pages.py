import json
import re
import subprocess
from urllib.parse import urljoin

import pytest
from werkzeug.routing import Rule

from app.web.assets import STATIC, Assets
from app.web.pages import Pages
from app.web.rates import Rates
from app.web.site import build_site
from tests.app.host import refusal
from tests.programs import require_program
from tests.server_process import ROOT


@pytest.mark.parametrize("path", ["/", "/r/BKX7", "/r/вкх7/", "/tv", "/tv/?room=B", "/replay/abc"])
async def test_the_pages_files_are_linked_relatively_compressed_and_cached(host, path):
    page = await host.http.get(path, follow_redirects=True)
    assert page.headers["Cache-Control"] == "no-cache"
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    links = re.findall(r'(?:src|href)="([^"]*assets/[^"]*)"', page.text)
    assert links
    for link in links:
        assert not link.startswith(("/", "http"))
        asset = await host.http.get(urljoin(str(page.url), link))
        assert asset.headers["Content-Encoding"] == "gzip"
        assert "immutable" in asset.headers["Cache-Control"]


async def test_a_client_that_cannot_unzip_gets_plain_text(host):
    page = await host.http.get("/", headers={"Accept-Encoding": "gzip;q=0"})
    assert "Content-Encoding" not in page.headers
    assert page.text.lower().startswith("<!doctype html>")


async def test_only_this_releases_own_files_are_served(host):
    release = (await host.client.info())["release"]
    for path in ("0123456789/main.js", f"{release}/..%2fpyproject.toml", f"{release}/index.html"):
        assert refusal(await host.http.get(f"/assets/{path}")) == (404, "NOT_FOUND")


def test_any_changed_file_makes_a_new_release(tmp_path):
    (tmp_path / "index.html").write_text("")
    (tmp_path / "main.js").write_text("1")
    before = Assets(tmp_path).release
    (tmp_path / "main.js").write_text("2")
    assert Assets(tmp_path).release != before


def test_a_release_keeps_its_files_as_they_were_at_the_start(tmp_path):
    (tmp_path / "index.html").write_text("")
    (tmp_path / "main.js").write_text("// why\nlet a = 1;")
    assets = Assets(tmp_path)
    (tmp_path / "main.js").write_text("let a = 2;")
    assert assets.files["main.js"].content == b"let a=1;"


def test_a_missing_part_of_the_shells_styles_is_found_at_the_start(tmp_path):
    (tmp_path / "index.html").write_text("")
    (tmp_path / "styles").mkdir()
    (tmp_path / "styles/shell.css").write_text('@import url("theme.css");')
    with pytest.raises(FileNotFoundError, match=r"theme\.css"):
        Assets(tmp_path)


def test_a_routes_address_is_compiled_only_when_it_is_asked_for(monkeypatch):
    compiled, compile_builder = [], Rule._compile_builder

    def noting(rule, append_unknown):
        compiled.append(rule.rule)
        return compile_builder(rule, append_unknown)

    monkeypatch.setattr(Rule, "_compile_builder", noting)
    addresses = build_site(Pages(Assets(), Rates(0).qr_codes)).url_map.bind("")
    assert compiled == []
    assert addresses.build("pages.asset", {"release": "1", "name": "a/b"}) == "/assets/1/a/b"
    assert compiled == ["/assets/<release>/<path:name>"]


async def test_a_qr_code_is_drawn_for_a_link_of_reasonable_length(host):
    drawn = await host.http.get("/qr.svg", params={"url": "http://192.168.1.20:8080/r/BKX7"})
    assert drawn.headers["Content-Type"] == "image/svg+xml"
    assert "viewBox" in drawn.text
    assert refusal(await host.http.get("/qr.svg", params={"url": "x" * 201})) == (
        400,
        "BAD_REQUEST",
    )


def test_the_shells_styles_come_as_one_file_in_their_order():
    files = Assets().files
    parts = ["theme", "controls", "frame", "screens", "match", "sizes"]
    apart = b"".join(files[f"styles/{part}.css"].content for part in parts)
    assert files["styles/shell.css"].content == apart


# Prints each script whose syntax tree, and each stylesheet whose declarations, serving has changed.
COMPARE = """
const fs = require("fs"), [acorn, postcss] = [require("acorn"), require("postcss")];
const meaning = (name, text) => {
  if (name.endsWith(".js")) return JSON.stringify(
    acorn.parse(text, { ecmaVersion: "latest", sourceType: "module" }),
    (key, value) => key === "start" || key === "end" ? undefined : value);
  const tight = (words, signs) => words?.replace(/\\s+/g, " ").trim()
    .replace(new RegExp(` ?([${signs}]) ?`, "g"), "$1").replace(/(?<=\\() | (?=\\))/g, "");
  const outline = ({ name, params, selector, prop, value, important, nodes }) => [
    name, tight(params, ",:"), tight(selector, ",>+~"), prop, tight(value, ","), important,
    nodes?.filter(({ type }) => type !== "comment").map(outline)];
  return JSON.stringify(outline(postcss.parse(text)));
};
for (const [name, written, served] of JSON.parse(fs.readFileSync(0, "utf8")))
  if (meaning(name, written) !== meaning(name, served)) console.log(name);
"""


def test_serving_drops_comments_and_changes_nothing_else():
    if not (ROOT / "node_modules/acorn").exists():
        pytest.skip("the page's tools are missing: run npm ci")
    files = [
        [name, (STATIC / name).read_text(encoding="utf-8"), asset.content.decode()]
        for name, asset in Assets().files.items()
        if name.endswith((".js", ".css")) and name != "styles/shell.css"
    ]
    assert not any("@param" in served for _, _, served in files)
    files.append(["control.js", "`a\n  b`", "`a\nb`"])
    node = [require_program("node"), "-e", COMPARE]
    compared = subprocess.run(
        node, input=json.dumps(files), cwd=ROOT, capture_output=True, text=True
    )
    assert (compared.stdout, compared.stderr) == ("control.js\n", "")
