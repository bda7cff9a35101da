"""The parts of the `report` stage's page."""
