"""For kata authors: what model.py files have in common.

`_`, `ngettext` and `N_` mark the sentences that the kata's locale/LANG.po translates.
"""

from grader.messages import N_, _, ngettext

__all__ = ["N_", "_", "ngettext"]
