"""The six methods, against torch and scikit-learn."""

import threading
from datetime import date, timedelta
from functools import partial

import numpy as np
import pytest
import torch
from scipy.special import softmax
from sklearn.svm import SVC
from threadpoolctl import ThreadpoolController

from field_delineation.core.classify.baselines import fit_forest, fit_svm, paper_forest
from field_delineation.core.classify.graph import evaluate
from field_delineation.core.classify.layers import Dense, Lstm
from field_delineation.core.classify.layout import Block, Layout
from field_delineation.core.classify.networks import build
from field_delineation.core.classify.samples import Samples
from field_delineation.core.crops import CropMethod, TrainSettings, train_model
from field_delineation.core.progress import LOGGED, Progress
from training.simulator import BANDS

from .crop_fixtures import LAYERS, farmland

DAYS = tuple(date(2020, 12, 22) + timedelta(11 * i) for i in range(14))
PAPER = Layout(Block(DAYS, BANDS))
WITH_RADAR = Layout(PAPER.optical, Block(DAYS[:7], ("VV", "VH")))


@pytest.mark.parametrize(("lstm_layers", "count"), [(1, 144_605), (2, 145_149)])
def test_cerealnet_has_the_papers_weights(lstm_layers, count):
    network = build(CropMethod.CEREALNET, PAPER, 5, np.random.default_rng(0), lstm_layers)
    assert sum(array.size for array in network.weights) == count


def in_torch(layers, x, parameters):
    for layer in layers:
        own = [torch.tensor(array, requires_grad=True) for array in layer.weights]
        parameters += own
        if isinstance(layer, Lstm):
            # torch has the gates as input, forget, cell, output.
            direct, recurrent, bias = (
                torch.cat([w.chunk(4, -1)[i] for i in (0, 2, 3, 1)], -1) for w in own
            )
            values = {
                "weight_ih_l0": direct.T,
                "weight_hh_l0": recurrent.T,
                "bias_ih_l0": bias,
                "bias_hh_l0": 0 * bias,
            }
            x = torch.func.functional_call(
                torch.nn.LSTM(x.shape[2], 8, batch_first=True), values, x
            )[0]
        elif isinstance(layer, Dense) and layer.dates:
            x = torch.conv1d(x.mT, own[0].T[..., None], own[1]).mT.relu()
        elif isinstance(layer, Dense):
            x = torch.nn.functional.linear(x, own[0].T, own[1])
            x = x.relu() if layer.relu else x
        elif hasattr(layer, "count"):
            x = torch.max_pool1d(x.mT, 3).mT
    return x


@pytest.mark.parametrize(
    ("method", "layout", "lstm_layers"),
    [
        (CropMethod.CEREALNET, PAPER, 1),
        (CropMethod.CEREALNET, WITH_RADAR, 2),
        (CropMethod.CNN, PAPER, 1),
        (CropMethod.LSTM, PAPER, 1),
    ],
)
def test_outputs_and_gradients_agree_with_torch_and_onnx(method, layout, lstm_layers):
    rng = np.random.default_rng(1)
    network = build(method, layout, 5, rng, lstm_layers)
    for array in network.weights:
        array += rng.normal(0, 0.03, array.shape)
    rows, label = (
        rng.uniform(0.01, 0.6, (9, layout.size)).astype(np.float32),
        rng.integers(5, size=9),
    )
    inputs = [evaluate(branch.source, layout, rows) for branch in network.branches]
    probabilities, parameters = softmax(network.forward(inputs), 1), []
    branches = zip(network.branches, inputs, strict=True)
    joined = torch.cat(
        [in_torch(b.layers, torch.tensor(x), parameters).flatten(1) for b, x in branches], 1
    )
    logits = in_torch(network.head, joined, parameters)
    torch.nn.functional.cross_entropy(logits, torch.tensor(label), reduction="sum").backward()
    assert probabilities == pytest.approx(logits.softmax(1).detach().numpy(), abs=1e-5)
    for ours, theirs in zip(
        network.gradients(probabilities - np.eye(5)[label]), parameters, strict=True
    ):
        np.testing.assert_allclose(ours, theirs.grad.numpy(), 1e-3, 1e-5)
    exported = partial(network.export, [(np.zeros(1), np.ones(1))] * len(inputs))
    assert evaluate(exported, layout, rows) == pytest.approx(probabilities, abs=1e-5)


@pytest.mark.parametrize("present", [(0, 2), (0, 1, 3, 4)])
def test_the_forest_and_the_svm_agree_with_scikit_learn(present):
    rng, layout = np.random.default_rng(2), Layout(Block(DAYS[:2], BANDS[:3]))
    label = rng.choice(present, 300)
    rows = (rng.normal(0.3, 0.1, (5, 6))[label] + rng.normal(0, 0.08, (300, 6))).astype(np.float32)
    samples = Samples(layout, tuple("abcde"), rows, label, np.arange(300), np.arange(300))
    forest = evaluate(fit_forest(samples, LOGGED), layout, rows)
    assert forest[:, present] == pytest.approx(
        paper_forest().fit(rows, label).predict_proba(rows), abs=1e-5
    )
    theirs = SVC(kernel="poly", break_ties=True).fit(rows, label).predict(rows)
    assert (evaluate(fit_svm(samples), layout, rows).argmax(1) == theirs).mean() > 0.99


@pytest.mark.parametrize(
    "settings", [*map(TrainSettings, CropMethod), TrainSettings(CropMethod.CNN, sgd=True)], ids=str
)
def test_each_method_learns_distinct_crops(settings, tmp_path):
    land = farmland(tmp_path / "s.tif", across=4, layers=(*LAYERS, "VV"))
    model = train_model(land.path, land.survey(), settings)
    assert model.layout.radar.layers == ("VV",)
    assert model.facts["accuracy"]["pixels"]["macro_f1"][0] > 0.85


def test_fits_keep_blas_to_one_thread_and_give_it_back(tmp_path):
    """Its threads spin for each other, so that a busy computer took minutes for a second's work."""
    seen = set()

    class Watching(Progress):
        def cancelled(self):
            seen.add((threading.current_thread() is threading.main_thread(), blas_threads()))
            return False

    def blas_threads():
        return controller.info()[0]["num_threads"]

    land = farmland(tmp_path / "stack.tif", across=4)
    controller = ThreadpoolController().select(user_api="blas")
    with controller.limit(limits=2):
        train_model(land.path, land.survey(), progress=Watching())
        assert blas_threads() == 2
    assert {threads for on_main, threads in seen if not on_main} == {1}
