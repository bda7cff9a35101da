"""The systems that write problems, behind one interface: see base.py."""
