"""The built site on a plain file server, under a path."""

import json
import os
import shutil
import sqlite3
import threading
from base64 import b64decode, b64encode
from contextlib import closing
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

SITE = Path(__file__).parents[2] / "site"
PATH = "/some/where/"

_MAKE_SNAPSHOT = """async (scripts) => {
    const worker = (await import(`${scripts}workers.js`)).startWorker("chores");
    await worker.ask("makeSnapshot");
    return (await (await import(`${scripts}snapshot.js`)).takeSnapshot()).toBase64();
}"""
_KEEP_SNAPSHOT = """async (scripts) => {
    const memory = new Uint8Array(await (await fetch("snapshot")).arrayBuffer());
    await (await import(`${scripts}snapshot.js`)).keepSnapshot(memory);
}"""


def settings_of(site):
    text = next(site.glob("page-*/pocket/build.js")).read_text()
    return json.loads(text[text.index("{") : -2])


def without_page(folder):
    """The built site's engine and tables, which are slow to make, for `add_page`."""
    return shutil.copytree(SITE, folder, ignore=shutil.ignore_patterns("page-*"))


@cache
def _with_languages(languages):
    from scripts.pocket.__main__ import add_page

    add_page(site := without_page(languages / "site"), settings_of(SITE))
    return site


class FileServer:
    """`folder` may be changed while it runs. A file whose address holds `cut` is sent by half.

    To stand in for other hosts: `headers` are added, `reads` gives the path that an address is
    taken for, and `added_to_html` goes at the end of every HTML file.
    """

    def __init__(self, folder=None):
        """By default the built site, with the pseudo-language if the test has asked for that."""
        assert (SITE / "index.html").exists(), "Run `make site` first."
        languages = os.environ.get("ROLLWISE_LANGUAGES")
        folder = folder or (_with_languages(Path(languages)) if languages else SITE)
        self.folder, self.cut, self.asked, self.port = folder, None, [], 0
        self.headers, self.reads, self.added_to_html = {}, str, b""
        self.start()

    def start(self):
        site = self

        class Handler(SimpleHTTPRequestHandler):
            added = b""

            def translate_path(self, path):
                site.asked.append(path)
                if path == f"{PATH}snapshot":
                    return str(_snapshot_file())
                self.directory = str(site.folder)
                inside = path.startswith(PATH)
                return super().translate_path(
                    site.reads(path.removeprefix(PATH)) if inside else "nowhere"
                )

            def send_header(self, name, value):
                if name.lower() == "content-type":
                    self.added = site.added_to_html * value.startswith("text/html")
                    for header in site.headers.items():
                        super().send_header(*header)
                is_length = name == "Content-Length"
                super().send_header(name, int(value) + len(self.added) if is_length else value)

            def copyfile(self, source, output):
                content = source.read() + self.added
                is_cut = site.cut and site.cut in self.path
                output.write(content[: len(content) // 2] if is_cut else content)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *_):
                pass  # a page that is closed hangs up

        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def copy_with_script(folder, script):
    """The site, with a module of ours that runs at every launch, even offline."""
    shutil.copytree(SITE, folder)
    (folder / "ours.js").write_text(script)
    index = (folder / "index.html").read_text() + '<script type="module" src="ours.js"></script>'
    (folder / "index.html").write_text(index)
    own = {"": ["text/html", index], "ours.js": ["text/javascript", script]}
    with (folder / "service-worker.js").open("a") as worker:
        worker.write(f"Object.assign(BUILD.own, {json.dumps(own)});")
    return folder


def _snapshot_file():
    """Kept from run to run, for as long as the engine is the same."""
    engine = (settings_of(SITE)[part] for part in ("pyodide", "library", "rollwise"))
    return SITE.parent / "build/snapshots" / "_".join(Path(each).stem for each in engine)


def give_snapshot(context, site):
    """As on a phone that has been here before. It saves starting Python from cold, which a first
    visit does twice. Nothing else is stored."""
    (file := _snapshot_file()).parent.mkdir(parents=True, exist_ok=True)
    scripts = f"{site.url}{next(site.folder.glob('page-*')).name}/pocket/"
    with context.new_page() as page, FileLock(file.with_name("lock")):
        page.goto(f"{site.url}licences.txt")
        if file.exists():
            page.evaluate(_KEEP_SNAPSHOT, scripts)
            return
        for older in file.parent.glob("pyodide-*"):
            older.unlink()
        file.write_bytes(b64decode(page.evaluate(_MAKE_SNAPSHOT, scripts)))


def call(page, name, given=None, content=None):
    """An operation, through the page's own transport."""
    script = """async ([name, given, content]) => {
        const script = document.querySelector("script[src*=main]").getAttribute("src");
        const main = new URL(script, performance.getEntriesByType("navigation")[0].name);
        const { call } = await import(new URL("net/transport.js", main));
        const file = content && new Blob([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))]);
        return call(name, file ? { ...given, content: file } : given);
    }"""
    return page.evaluate(script, [name, given or {}, content and b64encode(content).decode()])


def lead_to_the_site(page, site, server):
    """`page.goto` then opens the site, with the games that the test has set up on the server."""
    give_snapshot(page.context, site)
    goto, copied = page.goto, [(0, None)]

    def go(path):
        with closing(sqlite3.connect(server.home / "rollwise.db")) as db:
            state = db.execute("SELECT count(*), sum(version) FROM games").fetchone()
        if state != copied[-1]:
            if not page.url.startswith(site.url):
                goto(f"{site.url}#/nowhere")
            call(page, "restore", content=server.api.post("/api/backup").content)
            copied.append(state)
        if page.url.startswith(site.url):
            page.evaluate("document.querySelector('#screen').replaceChildren()")
        if page.url == f"{site.url}#{path}":
            return page.reload()
        return goto(f"{site.url}#{path}")

    page.goto = go
