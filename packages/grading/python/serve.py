"""Answers a grader's requests with the function that `adapter.start()` returns.

Each message is its length in 4 bytes, then its bytes. The submitted code shares this process, so
the grader trusts nothing that it says.
"""

import importlib
import os

requests = os.fdopen(os.dup(0), "rb")
replies = os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
# What the code prints must not end up among the replies.
os.dup2(2, 1)


def reply(message: bytes) -> None:
    replies.write(len(message).to_bytes(4, "little"))
    replies.write(message)
    replies.flush()


answer = importlib.import_module("adapter").start()
reply(b"")
while size := requests.read(4):
    reply(answer(requests.read(int.from_bytes(size, "little"))))
