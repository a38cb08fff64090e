"""That `make lint` fails on each kind of fault in our RTL."""

import shutil

import pytest

from frodov.build import rtl_lint
from frodov.host import paths
from frodov.host.errors import ToolError

TRIVIUM = "cv32e40p-ext/rtl/xfrodo_trivium.sv"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (TRIVIUM, "trivium_t state_q;", "trivium_t state_q, spare;", "spare"),
        (
            TRIVIUM,
            "endmodule",
            "function logic s(); return state_q[0]; endfunction endmodule",
            "s reads state_q",
        ),
        (TRIVIUM, "state_q[31:0] : '0", "state_q[31:0] : 'x", "a value has an x"),
        (TRIVIUM, "state_q[31:0] : '0", "state_q[31:0] : 32'h0x", "a value has an x"),
        (TRIVIUM, "state_q[31:0] : '0", "state_q[31:0] >> 1 - 1 : '0", "lower precedence"),
        ("boards/ulx3s/frodov_ulx3s.sv", "locked, may_run,", "locked, spare, may_run,", "spare"),
    ],
)
def test_the_lint_catches(tmp_path, monkeypatch, file, old, new, message):
    copy = shutil.copytree(paths.HW, tmp_path / "hw")
    (copy / file).write_text((copy / file).read_text().replace(old, new))
    monkeypatch.setattr(paths, "HW", copy)
    with pytest.raises(ToolError, match=message):
        rtl_lint.check()
