import contextlib
import os
import signal
from pathlib import Path


@contextlib.contextmanager
def frozen(pid):
    """Stops a process and its children."""
    os.kill(pid, signal.SIGSTOP)
    children = [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
    try:
        for child in children:
            os.kill(child, signal.SIGSTOP)
        yield
    finally:
        for process in [*children, pid]:
            os.kill(process, signal.SIGCONT)


@contextlib.contextmanager
def killed(pid):
    os.kill(pid, signal.SIGKILL)
    yield


@contextlib.contextmanager
def refusing_outbox(stack, database):
    stack.sql(
        """CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE EXCEPTION ''no''; END';
        CREATE TRIGGER refuse BEFORE INSERT ON outbox.deliveries FOR EACH ROW EXECUTE FUNCTION refuse()""",
        database=database,
    )
    yield
    stack.sql("DROP TRIGGER refuse ON outbox.deliveries", database=database)
