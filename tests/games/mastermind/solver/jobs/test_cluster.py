import socket
import sys

import dask
import psutil
import pytest
from distributed import Client, LocalCluster

import fewest
from fewest.games.mastermind.solver.jobs import cluster
from fewest.games.mastermind.solver.whole_board import proof


@pytest.fixture(autouse=True)
def timeouts(monkeypatch):
    """Wait as long as it takes for a live scheduler, but not half a minute for a dead worker."""
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 3600)
    with dask.config.set({"distributed.comm.timeouts.connect": "8s"}):
        yield


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    )


def test_killing_one_of_two_worker_processes_changes_neither_total_nor_strategy(monkeypatch):
    monkeypatch.setattr(proof, "SPLIT_ANSWERS", 2_500_000)
    alone = fewest.solve("mastermind", colours=7)
    with local_cluster(workers=2) as local, Client(local) as client:
        victim, survivor = (psutil.Process(nanny.pid) for nanny in local.workers.values())
        killed = []

        def kill_on_the_way(stage, done, total):
            if stage.startswith("Opening") and done > total // 4 and not killed:
                killed.append(victim.pid)
                victim.kill()

        shared = fewest.solve(
            "mastermind", colours=7, scheduler=local.scheduler_address, progress=kill_on_the_way
        )
        assert killed
        assert survivor.is_running()
        assert not any(client.run(lambda: len(cluster._workers)).values())
    assert shared.total == 11228
    assert shared.tree() == alone.tree()


def test_a_cluster_without_workers_is_refused(monkeypatch):
    # Only the wait for workers is cut short, so that a slow connection cannot fail the test.
    wait = Client.wait_for_workers
    monkeypatch.setattr(Client, "wait_for_workers", lambda self, n, timeout: wait(self, n, 0.01))
    with local_cluster(workers=0) as local, pytest.raises(fewest.Refusal, match="has no workers"):
        fewest.solve("mastermind", scheduler=local.scheduler_address)


def test_an_address_where_no_scheduler_answers_is_refused(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(fewest.Refusal, match="No Dask scheduler answers"):
            fewest.solve("mastermind", scheduler=f"tcp://127.0.0.1:{ours.getsockname()[1]}")


@pytest.mark.parametrize("address", ["", "tcp://127.0.0.1:port", "pigeon://127.0.0.1"])
def test_a_malformed_address_is_refused(address):
    with pytest.raises(fewest.Unreadable, match="address"):
        fewest.solve("mastermind", scheduler=address)


def test_without_dask_the_refusal_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(fewest.Refusal, match="needs Dask"):
        fewest.solve("mastermind", scheduler="tcp://127.0.0.1:port")
