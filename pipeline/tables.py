"""Forwards the released path of the tables' schemas to common/tables.py."""

from pipeline.common.tables import *  # noqa: F403
