"""The `report` stage's page. page.py fills the template report.html with what the other files make."""
