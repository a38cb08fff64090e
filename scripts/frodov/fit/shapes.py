"""Asks the library's own macros for a configuration's workspace and loop sizes."""

import ctypes
from collections.abc import Callable, Sequence
from functools import cache as remembered
from pathlib import Path

from frodov import cache, paths, tools
from frodov.config import Config

_PARAMETERS = ("t_k", "t_c", "t_s", "t_rp", "w", "t_ed", "t_ip", "t_sp", "fused")
_SHAPE = {
    "keygen": (
        "KEYGEN_WORKSPACE_BYTES",
        "KG_WINDOW",
        "KG_COLUMNS",
        "KG_SPAN",
        "KG_BLOCK",
        "KG_READS_SK",
    ),
    "encaps": (
        "ENCAPS_WORKSPACE_BYTES",
        "ENC_ROWS",
        "ENC_WINDOW",
        "ENC_BATCH",
        "ENC_BLOCK",
        "ENC_SPAN",
    ),
}


@remembered
def _shape_function(flags: tuple[str, ...], macros: tuple[str, ...]) -> Callable[..., None]:
    """Compiles frodo_config.h with variables for its parameters."""
    source = "".join(
        f"#define FRODO_{name.upper()} in[{i}]\n" for i, name in enumerate(_PARAMETERS)
    )
    source += '#include "frodo.h"\nextern "C" void shape(const int *in, int *out) {\n'
    source += "".join(f"  *out++ = FRODO_{macro}(FRODO_SCHEME);\n" for macro in macros) + "}\n"

    def build(folder: Path) -> None:
        (folder / "shape.cc").write_text(source)
        command = [
            tools.HOST_CXX.path(),
            "-shared",
            "-fPIC",
            f"-I{paths.LIBRARY / 'include'}",
            *flags,
        ]
        tools.run([*command, "shape.cc", "-o", "shape.so"], "compiling the library's sizes", folder)

    folder = cache.built("shapes", (paths.LIBRARY / "include", source, *flags), build)
    return ctypes.CDLL(str(folder / "shape.so")).shape


def shape(config: Config) -> Sequence[int]:
    """The workspace's bytes, then the loop nest's sizes as _SHAPE lists them."""
    params, macros = dict(config.params), _SHAPE["keygen" if config.op == "keygen" else "encaps"]
    named = tuple(f"-DFRODO_{name.upper()}=" for name in _PARAMETERS)
    flags = tuple(flag for flag in config.build_flags if not flag.startswith(named))
    values = (ctypes.c_int * len(_PARAMETERS))(*(params.get(name, 1) for name in _PARAMETERS))
    sizes = (ctypes.c_int * len(macros))()
    _shape_function(flags, macros)(values, sizes)
    return list(sizes)
