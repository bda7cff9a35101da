"""Clear errors for a pretrained model that `transformers` can't load."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from model.common.errors import UserError

_CONFIG = "config.json"


@contextmanager
def explained_failure(name: str, description: str) -> Iterator[None]:
    """Turn a failure to load the model or folder `name` into a `UserError`: "could not load DESCRIPTION: cause"."""
    try:
        # Without a config, transformers guesses the kind of model from the folder's name.
        if Path(name).is_dir() and not (Path(name) / _CONFIG).is_file():
            raise FileNotFoundError(f"the folder has no {_CONFIG}")
        yield
    except UserError:
        raise
    except Exception as error:  # each reader of weights or of a vocabulary has its own kinds
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        if isinstance(error, TypeError | AttributeError):
            # A tokenizer is given None for each missing file, and fails where it first uses that.
            cause = f"its tokenizer's files may be missing ({cause})"
        raise UserError(f"could not load {description}: {cause}") from None
