"""Compiles each NAME.hlsl that is given to NAME.spv, with its messages in NAME.log, in one Slang session.

slangpy ships Slang as a library with no command, so its C interface is called directly.
Usage: slang.py SLANGPY_FOLDER FILE...
"""

import ctypes
import sys
from pathlib import Path


def load(folder: Path) -> ctypes.CDLL:
    slang = ctypes.CDLL(str(next(folder.glob("*slang-compiler*"))))
    slang.spCreateSession.restype = ctypes.c_void_p
    slang.spCreateCompileRequest.restype = ctypes.c_void_p
    slang.spGetEntryPointCode.restype = ctypes.c_void_p
    slang.spGetDiagnosticOutput.restype = ctypes.c_char_p
    return slang


def compile_file(slang: ctypes.CDLL, session: ctypes.c_void_p, source: Path) -> None:
    options = "-entry FramePixel -stage fragment -target spirv -O0 -o".split()
    arguments = [text.encode() for text in [str(source), *options, str(source.with_suffix(".spv"))]]
    request = ctypes.c_void_p(slang.spCreateCompileRequest(session))
    slang.spProcessCommandLineArguments(request, (ctypes.c_char_p * len(arguments))(*arguments), len(arguments))
    log = source.with_suffix(".log")
    log.write_text("Slang crashed")
    if slang.spCompile(request) >= 0:
        size = ctypes.c_size_t()
        code = slang.spGetEntryPointCode(request, 0, ctypes.byref(size))
        source.with_suffix(".spv").write_bytes(ctypes.string_at(code, size.value))
    log.write_bytes(slang.spGetDiagnosticOutput(request) or b"")
    slang.spDestroyCompileRequest(request)


def main() -> None:
    slang = load(Path(sys.argv[1]))
    session = ctypes.c_void_p(slang.spCreateSession(None))
    for name in sys.argv[2:]:
        compile_file(slang, session, Path(name))


main()
