"""Handing this process over to node, confined. javascript.js then speaks for the worker."""

import json
import os
import subprocess
import sys

from grader.sandbox import limits
from grader.sandbox.worker.confine import Confinement
from grader.sandbox.worker.reach import node_reach
from grader.sandbox.worker.serve import Job


class Worker:
    def __init__(self, job: Job) -> None:
        with open(os.path.splitext(__file__)[0] + ".js", encoding="utf-8") as file:
            driver = file.read()
        node = job.facts["tool"]
        heap = f"--max-old-space-size={limits.MEMORY_BYTES // 2**20}"
        command = [
            node,
            heap,
            "--v8-pool-size=1",
            "--experimental-vm-modules",
            "--no-warnings",
            "-e",
            driver,
        ]
        confinement = Confinement(node_reach(node, os.getcwd()))
        can_replace = sys.platform != "win32"
        facts = {
            **job.facts,
            "channel": [job.requests, job.replies] if can_replace else [0, 1],
            "protections": confinement.protections,
            "kept": limits.OUTPUT_END_BYTES,
            "seconds": limits.TOP_LEVEL_SECONDS,
        }
        with open(".job", "w", encoding="utf-8") as file:
            json.dump(facts, file)
        if not can_replace:
            os._exit(subprocess.call(command, stdin=job.requests, stdout=job.replies))
        for end in job.requests, job.replies:
            os.set_inheritable(end, True)
        confinement.apply()
        os.execve(node, command, {"OPENSSL_CONF": os.devnull})
