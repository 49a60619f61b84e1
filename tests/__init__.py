import os

# As the command does. Tests that call actions in this process would otherwise fight over threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
