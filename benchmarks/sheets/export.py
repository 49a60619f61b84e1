"""Turn the trained leaf finder into the graph that is served. It needs the `bench` extra.

python -m benchmarks.sheets.export RUNS
"""

import sys
from pathlib import Path

import torch

from benchmarks.sheets.network import FinderNetwork
from gournet.model.finding.network import GRAPH
from gournet.model.graphs import ov
from gournet.photos.leaf_maps import HEIGHT, WIDTH


def main(runs):
    network = FinderNetwork()
    network.load_state_dict(torch.load(runs / "finder.pt", "cpu"))
    served = torch.nn.Sequential(network, torch.nn.Sigmoid()).eval()
    # By way of ONNX, since OpenVINO's own converter reports its use.
    pixels = torch.zeros(1, HEIGHT, WIDTH, 3, dtype=torch.uint8)
    torch.onnx.export(served, (pixels,), runs / "finder.onnx", dynamo=False)
    ov.save_model(ov.Core().read_model(runs / "finder.onnx"), GRAPH, compress_to_fp16=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
