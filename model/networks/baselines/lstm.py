"""Running an LSTM over whole sequences."""

from torch import Tensor, nn

from ...common.devices import full_precision


def run_lstm(lstm: nn.Module, inputs: Tensor) -> Tensor:
    """Return the LSTM's outputs, (B, T, hidden), for inputs (B, T, d). It always computes in float32.

    Autocast would run cuDNN's LSTM in float16, even when asked for bfloat16. Training does not scale its loss, so
    small gradients would vanish and large ones overflow.
    """
    with full_precision(inputs.device):
        outputs, _ = lstm(inputs.float())
    return outputs
