"""The HTTP server's own cost, against one nginx worker that gives the same reply with the same certificate."""

import contextlib
import subprocess
import tempfile
from pathlib import Path

from clients.http import Http
from rows.row import Row
from rows.tools import wrk
from support.process import cpu_seconds, free_port
from support.waiting import eventually

PATH = "/uaf/facets"


@contextlib.contextmanager
def nginx(stack, reply):
    with tempfile.TemporaryDirectory() as folder:
        port, configuration = free_port(), Path(folder) / "nginx.conf"
        configuration.write_text(f"""
            daemon off; master_process off; pid {folder}/pid; events {{}}
            http {{
                access_log off; keepalive_requests 100000000; ssl_protocols TLSv1.3;
                client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
                uwsgi_temp_path {folder}; scgi_temp_path {folder};
                server {{
                    listen 127.0.0.1:{port} ssl;
                    ssl_certificate {stack["TLS_CERT_FILE"]}; ssl_certificate_key {stack["TLS_KEY_FILE"]};
                    default_type {reply.headers["Content-Type"]};
                    location = {PATH} {{ return 200 '{reply.text}'; }}
                    location / {{ return 404; }}
                }}
            }}""")
        with subprocess.Popen(["/usr/sbin/nginx", "-e", "stderr", "-c", configuration]) as process:
            try:
                eventually((Path(folder) / "pid").exists)
                yield process.pid, Http(f"https://localhost:{port}", stack.ca_file)
            finally:
                process.kill()


def cpu_for_each(pid, http):
    before = []
    load = wrk(http, [("GET", PATH, {}, None)], at_start=lambda: before.append(cpu_seconds(pid)))
    return (cpu_seconds(pid) - before[0]) / load.requests * 1e6


def smallest_route(stack):
    with stack.replica("uaf-gateway") as gateway, nginx(stack, reply := gateway.http.get(PATH)) as (pid, http):
        assert http.get(PATH).body == reply.body
        yield lambda: cpu_for_each(gateway.pid, gateway.http), lambda: cpu_for_each(pid, http)


ROWS = [Row("smallest-route", smallest_route, "µs of CPU", at_most=2)]
