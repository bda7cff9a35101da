"""The limit on solving time holds for any input, in any thread, and leaves no process behind."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest

from model.algebra import EquationError, parse, solve, worker_process
from model.algebra.deadline import call_within
from model.algebra.sizes import is_small
from model.algebra.solving import solution_texts
from model.api import solve_equations
from tests.support.imports import ROOT

ONE_LONG_OPERATION = "x^2 = 10^9999 + 1"
LOOP_WITHOUT_CALLS = "(x+y+z+1)^200 = 1; x = y; y = z"
LARGE_BUT_QUICK = "x^101 = 2^101"
SHORT_LIMIT = 0.1
OUT_OF_TIME = "longer than the limit of 0.1 s"

# It has no `__main__` guard, and prints its worker's id before it goes on.
SCRIPT = f"""
import os, psutil
from model.algebra import parse, solve
(solution,) = solve(parse("{LARGE_BUT_QUICK}"))
print(solution["x"].text, psutil.Process().children()[0].pid, flush=True)
"""


def solved(equations, seconds=1):
    return solution_texts(solve(parse(equations), seconds))


def refusal(equations, seconds=SHORT_LIMIT):
    with pytest.raises(EquationError) as caught:
        solved(equations, seconds)
    return caught.value


def has_ended(process_id):
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(process_id)
        for _ in range(300):
            if process.status() == psutil.STATUS_ZOMBIE:
                break
            with suppress(psutil.TimeoutExpired):
                process.wait(0.1)
        else:
            return False
    return True


@pytest.mark.parametrize(
    "equations",
    [
        "3x + 5 = 26",
        "x + y + z = 6; 2x - y = 0; x + 3z = 10",
        "x^2 + y^2 = 25; x*y = 12",
        "1/x + 1/(x + 5) = 1/6",
        "sqrt(x + 7) + sqrt(x) = 7",
        "x = 1000*(1 + 0.05/12)^(12*30)",
        "1000*(1 + r)^10 = 2000",
        "2^x = 8",
    ],
)
def test_school_equations_need_no_second_process(equations):
    assert is_small(parse(equations))


@pytest.mark.parametrize(
    "equations",
    [
        ONE_LONG_OPERATION,
        LOOP_WITHOUT_CALLS,
        "x = sqrt(10^999 + 1)",
        "x = 7^99999/3^99999",
        "x = (7^99999/3^99999)^0",
        "x = 9^9^9^9",
        "x = 2^(1/4999)",
        "1/(x + y + z)^(-500) = 1",
        "1/(x + y + z)^500 = 1",
        "(a + b + c + d + e + f)^30 = 1",
        "; ".join(f"x{index}^2 = 1" for index in range(20)),
    ],
)
def test_anything_that_may_take_long_in_one_step_is_large(equations):
    assert not is_small(parse(equations))


@pytest.mark.slow
@pytest.mark.parametrize("equations", [ONE_LONG_OPERATION, LOOP_WITHOUT_CALLS])
def test_the_limit_holds_in_a_thread(equations):
    with ThreadPoolExecutor() as pool:
        error = pool.submit(refusal, equations).result()
    assert error.cause == "limit"
    assert OUT_OF_TIME in str(error)


@pytest.mark.slow
def test_the_parent_keeps_the_limit_where_there_is_no_timer(monkeypatch):
    solved(LARGE_BUT_QUICK)
    monkeypatch.setattr(worker_process, "HAS_PROCESSOR_TIMER", False)
    watched = worker_process._Worker._watched
    # The worker's own timer is set far off, so only the parent can stop it.
    monkeypatch.setattr(worker_process._Worker, "_watched", lambda self, pid, _: watched(self, pid, SHORT_LIMIT))
    assert "longer than the limit" in str(refusal(ONE_LONG_OPERATION, seconds=30))


@pytest.mark.slow
def test_each_thread_gets_its_own_solution_from_the_worker():
    with ThreadPoolExecutor(4) as pool:
        solutions = list(pool.map(solved, [f"x^101 = {root}^101" for root in range(8)]))
    assert solutions == [[{"x": str(root)}] for root in range(8)]


@pytest.mark.slow
def test_an_error_from_the_worker_keeps_its_cause_and_place():
    error = refusal("x^101 = 1/0", seconds=1)
    assert error.cause == "division_by_zero"
    assert error.position == 9
    assert str(error) == "position 10: division by zero"


@pytest.mark.slow
def test_the_reply_to_an_interrupted_request_is_not_given_to_the_next(monkeypatch):
    def interrupt(_replies):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(worker_process.pickle, "load", interrupt)
        with pytest.raises(KeyboardInterrupt):
            solved("x^101 = 3^101")
    assert solved(LARGE_BUT_QUICK) == [{"x": "2"}]


def test_a_worker_that_cannot_start_is_a_refusal(monkeypatch, tmp_path):
    monkeypatch.setattr(worker_process, "_shared", worker_process._SharedWorker())
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert "could not start" in str(refusal(LARGE_BUT_QUICK))


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["", "os._exit(0)"])
def test_a_plain_script_runs_once_and_leaves_no_process(tmp_path, ending):
    script = tmp_path / "script.py"
    script.write_text(SCRIPT + ending)
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    printed = subprocess.run([sys.executable, script], env=environment, capture_output=True, text=True, check=True)
    value, worker_id = printed.stdout.split()
    assert value == "2"
    assert has_ended(int(worker_id))


def test_work_that_swallows_the_interruption_is_interrupted_again():
    def step():
        pass

    def stubborn():
        try:
            while True:
                step()
        except BaseException:
            pass
        for _ in range(10**7):
            step()

    with pytest.raises(EquationError, match="longer than the limit"):
        call_within(0.01, stubborn)


def test_the_callers_trace_function_is_put_back():
    before = sys.gettrace()
    refusal("x^2 = 2", seconds=0)
    assert sys.gettrace() is before


def test_an_inequality_of_huge_numbers_is_refused_before_any_arithmetic():
    with pytest.raises(EquationError, match="too large for an inequality"):
        solve_equations("x*10^99999 < 3^99999")
