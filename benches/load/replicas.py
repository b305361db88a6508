"""Runs deploy/nginx.conf over two local replicas, and stops one of them under load."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from .servers import FIVE1, HOST, Server, free_port, loshu, nginx


def steady_client(proxy: Server) -> Counter[int]:
    """Long and short searches, few enough that four such clients stay under the rate limit."""
    statuses: Counter[int] = Counter()
    for _ in range(12):
        statuses[proxy.ask("/count?order=7&timeout_ms=400", b"").status] += 1
        statuses[proxy.ask("/solve", FIVE1).status] += 1
    return statuses


def run(binary: Path) -> None:
    port = free_port()
    with loshu(binary) as first, loshu(binary) as second, TemporaryDirectory() as folder:
        config = (
            Path("deploy/nginx.conf")
            .read_text()
            .replace("server replica:3000;", f"server {HOST}:{first.port}; server {HOST}:{second.port};")
            .replace("listen 8080;", f"listen {HOST}:{port};")
            .replace("/var/cache/nginx", folder)
        )
        with nginx(config, Path(folder), port) as proxy, ThreadPoolExecutor(4) as pool:
            print("cache:", [proxy.ask("/daily").headers["x-cache"] for _ in range(3)])
            clients = [pool.submit(steady_client, proxy) for _ in range(4)]
            time.sleep(2.2)
            first.process.kill()
            statuses = sum((client.result() for client in clients), Counter[int]())
            print("statuses while one replica is killed:", dict(statuses))
            burst = [proxy.ask("/healthz") for _ in range(300)]
            print("statuses of a burst of 300:", dict(Counter(reply.status for reply in burst)))
            print("a refusal:", next(reply.head for reply in burst if reply.status != 200).decode())
            second.process.kill()
            time.sleep(1)
            print("with no replica:", proxy.ask("/daily").status, "for /daily,", proxy.ask("/healthz").head.decode())
