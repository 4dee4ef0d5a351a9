"""Time one system in a process of its own, and print a line of JSON for each timing."""

import argparse
import importlib
import json
import statistics

from benchmarks.speed.workload import samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system")
    parser.add_argument("--works", nargs="+", required=True)
    parser.add_argument("--threads", nargs="+", type=int, required=True)
    parser.add_argument("--seconds", type=float, required=True, help="0: a single cold run.")
    given = parser.parse_args()
    jobs = importlib.import_module(f"{__package__}.{given.system}").JOBS
    import torch  # only now, so that each system can set it up in its own way

    for (name, work), make in jobs.items():
        for threads in given.threads if work in given.works else ():
            torch.set_num_threads(threads)
            torch.manual_seed(0)
            job = make(threads)
            # The warm-up. A trainer's first steps also pay for its optimizer's state, and for fresh memory.
            times = samples(job.run, given.seconds / 4, 2 if given.seconds else 1)
            if given.seconds:
                times = samples(job.run, given.seconds, job.least_runs)
            # Training steps differ by design, so there every one of them has to count.
            seconds = statistics.mean(times) if "train" in work else statistics.median(times)
            about = {"items": job.items, "parameters": job.parameters, "runs": len(times)}
            timing = {"name": name, "work": work, "threads": threads, "seconds": seconds, **about}
            print(json.dumps(timing), flush=True)


main()
