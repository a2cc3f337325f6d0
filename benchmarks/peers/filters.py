"""Times padasip's LMS on the samples in a file: one run after another, as it has no batch."""
# mypy: disable-error-code="import-not-found"

import json
import sys
from time import perf_counter

import numpy as np
from padasip.filters import FilterLMS


def main() -> None:
    case = np.load(sys.argv[1])
    inputs, desired, rate = case["inputs"], case["desired"], float(case["rate"])
    times = []
    for _ in range(case["repeats"]):
        began, weights = perf_counter(), []
        for samples, wanted in zip(inputs, desired, strict=True):
            lms = FilterLMS(samples.shape[1], mu=rate, w="zeros")
            lms.run(wanted, samples)
            weights.append(lms.w.tolist())
        times.append(perf_counter() - began)
    print(json.dumps({"times": times, "weights": weights}), flush=True)


if __name__ == "__main__":
    main()
