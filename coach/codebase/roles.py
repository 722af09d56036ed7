"""What a file is for, and its language, judged by its path alone."""

import functools
import re
from collections.abc import Container
from dataclasses import dataclass
from typing import Literal

Role = Literal["code", "test", "config", "doc", "other"]


@dataclass(slots=True)
class FileInfo:
    path: str
    role: Role
    size: int
    language: str | None
    stamp: str = ""  # changes whenever the file does; after a `|`, also when our reading of it does


def _by_suffix(**suffixes: str) -> dict[str, str]:
    return {suffix: language for language, names in suffixes.items() for suffix in names.split()}


LANGUAGES = _by_suffix(
    python="py pyw ipynb",
    javascript="js jsx mjs cjs",
    typescript="ts mts cts",
    tsx="tsx",
    go="go",
    rust="rs",
    java="java",
    c="c h",
    cpp="cc cpp cxx hh hpp hxx",
    c_sharp="cs",
    ruby="rb rake",
    php="php",
    kotlin="kt",
    vue="vue",
    svelte="svelte",
    shell="sh bash zsh",
    ada="adb ads",
    arduino="ino",
    arkts="ets",
    assembly="asm",
    astro="astro",
    clojure="clj cljs cljc",
    cobol="cob cbl",
    crystal="cr",
    cuda="cu cuh",
    cython="pyx",
    dart="dart",
    elixir="ex exs",
    elm="elm",
    erlang="erl",
    f_sharp="fs",
    fortran="f90",
    gdscript="gd",
    gleam="gleam",
    graphql="graphql gql",
    groovy="groovy",
    haskell="hs",
    haxe="hx",
    jsp="jsp",
    julia="jl",
    lisp="lisp el scm rkt",
    lua="lua",
    nim="nim",
    objective_c="m mm",
    ocaml="ml",
    pascal="pas",
    perl="pl pm",
    powershell="ps1",
    prisma="prisma",
    protobuf="proto",
    r="r",
    razor="razor cshtml",
    scala="scala",
    shader="glsl hlsl wgsl",
    solidity="sol",
    sql="sql",
    swift="swift",
    tcl="tcl",
    terraform="tf",
    thrift="thrift",
    verilog="v sv",
    vhdl="vhd vhdl",
    vim="vim",
    visual_basic="vb",
    zig="zig",
)
PAGE_LANGUAGES = _by_suffix(html="html htm", css="css scss less")

_DISPLAY_NAMES = {
    **{name: name.upper() for name in ("cobol", "css", "html", "jsp", "sql", "vhdl", "xml")},
    "arkts": "ArkTS",
    "c_sharp": "C#",
    "cpp": "C++",
    "f_sharp": "F#",
    "gdscript": "GDScript",
    "graphql": "GraphQL",
    "javascript": "JavaScript",
    "objective_c": "Objective-C",
    "ocaml": "OCaml",
    "php": "PHP",
    "powershell": "PowerShell",
    "tsx": "TypeScript",
    "typescript": "TypeScript",
}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


FOLDER_FILES = _words("__init__ index mod lib")  # the stems of files that stand for their folder
_DOC_SUFFIXES = _words("md markdown mdx rst adoc")
_DOC_NAMES = _words("readme contributing architecture design install")
_CONFIG_SUFFIXES = _words("toml yaml yml ini cfg conf properties gradle kts csproj cmake mk gemspec cabal")
_CONFIG_NAMES = _words("""
    makefile gnumakefile justfile dockerfile containerfile procfile gemfile rakefile go.mod pom.xml
    cmakelists.txt meson.build package.json composer.json deno.json setup.py noxfile.py mix.exs build.sbt
    package.swift build.zig build.rs .env.example .env.sample .env.template
""")
_CONFIG_NAME = re.compile(
    r"requirements.*\.txt|dockerfile\..*|.*(config|settings).*\.json|.*\.config\.[cm]?[jt]s"
    r"|\..*rc\.(c?js|json)|(grunt|gulp)file\.js|karma\.conf\.js"
)
_BUILD_FILE = re.compile(
    r"pyproject\.toml|setup\.(?:py|cfg)|(?:package|composer)\.json|Cargo\.toml|go\.mod|pom\.xml|mix\.exs"
    r"|build\.\w+(?:\.kts)?|CMakeLists\.txt|Package\.swift|.*\.(?:gemspec|csproj|cabal)"
)
_UNREADABLE_SUFFIXES = _words("""
    png jpg jpeg gif ico icns bmp webp svg tif tiff psd pdf doc docx xls xlsx ppt pptx zip gz tgz bz2 xz 7z
    rar tar jar war whl egg class pyc pyo pyd so dylib dll exe o a lib obj rlib wasm bin dat db sqlite sqlite3
    mp3 mp4 wav ogg mov avi webm ttf otf woff woff2 eot mo po pot npy npz pkl pt pth onnx safetensors gguf
    parquet lock sum map snap log pem key p12 pfx jks keystore kdbx tfstate tfvars
""")
_GENERATED_NAME = re.compile(
    r".*[.-](min|bundle)\.(js|css)|.*_pb2(_grpc)?\.py|.*\.pb(\.gw)?\.(go|cc|h)|zz_generated.*"
    r"|.*[._](generated|gen|designer|g)\.\w+|(package|pnpm)-lock\..*|npm-shrinkwrap\.json|mvnw|gradlew"
    r"|jquery([.-][\d.]+)?\.js"
)
_SECRET_NAME = re.compile(
    r"\.env(\.(?!example|sample|template).*)?|.*\.env|\.envrc|\.(netrc|npmrc|pypirc|htpasswd|git-credentials)"
    r"|id_(rsa|dsa|ecdsa|ed25519).*|credentials|service[-_]?account.*\.json"
    r"|(.*[._-])?(secrets?|credentials?)([._-].*)?\.(json|ya?ml|toml|ini|txt|properties)"
)
_TEST_FOLDER = re.compile(
    r"(?:^|/)(?:tests?|specs?|__tests__|__mocks__|e2e|cypress|testdata|test-d|(?:\w+[_-]|[\w.]+\.)tests?"
    r"|tests?[_-][\w-]+|[\w.]*[a-z.](?-i:Tests?)|testFixtures)(?=/|$)",
    re.IGNORECASE,
)
_TEST_NAME = re.compile(
    r"test_.*|conftest\.py|test-?utils?\.\w+|tests\.\w+|test\.(?!py)\w+|.*[._-](test|spec|unittest)\.\w+"
    r"|.*[a-z\d]Tests?\.(java|kt|cs|php|swift|scala)"
)
# Of those names, the ones that test tools prescribe. The others are also given to ordinary code.
_SURELY_TEST = re.compile(
    r"(?:^|/)(?:tests?|__tests__|__mocks__|e2e|cypress|testdata|test-d|testFixtures|[\w.]+\.tests?)/"
    r"|(?:^|/)(?:conftest\.py|tests\.\w+|test\.(?!py)\w+)$|_test\.go$|\.(?:test|spec)\.\w+$",
    re.IGNORECASE,
)
# Below a source folder, `example` or `tools` is the name of a package.
_PERIPHERAL = re.compile(
    r"(?i)^(?:(?!src/|lib/|source/)[^/]+/){0,2}?_?(?:(?:\w+[-_])?(?:examples?|samples?|demos?)|bench(?:es|marks?)?"
    r"|scripts?|fuzz\w*|perf(?:[-_]\w+|ormance)?|playground|tutorials?)/"
    r"|^(?:\.github|tools|hack|ci|build[-_]?\w+|docs?(?:_src)?|website|site|extras)/"
    r"|\.(?:sh|bash|zsh|ps1)$|benchmark\.\w+$"
)
_DOC_FOLDER = re.compile(r"(?:^|/)(?:docs?|documentation)(?:/|$)", re.IGNORECASE)


def folder_role(folder: str, packages: Container[str] = ()) -> Role | None:
    """The role that a folder gives to what it holds.

    `test` inside an importable package is a testing library that the project ships, not its own tests.
    """
    for found in _TEST_FOLDER.finditer(folder):
        if found[0] != "/test" or folder[: found.start()] not in packages:
            return "test"
    return "doc" if _DOC_FOLDER.search(folder) else None


def is_surely_a_test(path: str) -> bool:
    return _SURELY_TEST.search(path) is not None


def named_like_tests(path: str) -> list[str]:
    """The folders on a path, and the file itself, whose names suggest tests."""
    folder, _, name = path.rpartition("/")
    places = [folder[: found.end()] for found in _TEST_FOLDER.finditer(folder)]
    return [*places, path] if _TEST_NAME.fullmatch(name) else places


def is_named_as_generated(name: str) -> bool:
    return _GENERATED_NAME.fullmatch(name.lower()) is not None


def is_build_file(path: str) -> bool:
    return _BUILD_FILE.fullmatch(name_of(path)) is not None


@functools.lru_cache(maxsize=4096)  # a large project has thousands of files with the same few names
def classify(name: str, of_folder: Role | None) -> tuple[Role, str | None] | None:
    """A file's role and language, or None for what is binary or secret."""
    lower = name.lower()
    stem, dot, suffix = lower.rpartition(".")
    if not dot:
        stem, suffix = lower, ""
    if suffix in _UNREADABLE_SUFFIXES or _SECRET_NAME.fullmatch(lower):
        return None
    language = LANGUAGES.get(suffix)
    if of_folder == "test":
        return ("test" if language else "other"), language
    if suffix in _CONFIG_SUFFIXES or lower in _CONFIG_NAMES or _CONFIG_NAME.fullmatch(lower):
        return "config", language
    if language:
        return ("test" if _TEST_NAME.fullmatch(name) else "code"), language
    if suffix in _DOC_SUFFIXES or (suffix in ("txt", "") and (of_folder == "doc" or stem in _DOC_NAMES)):
        return "doc", None
    return "other", None


def language_name(language: str) -> str:
    return _DISPLAY_NAMES.get(language) or language.replace("_", " ").title()


def is_peripheral(path: str) -> bool:
    """Whether a file belongs to the examples, benchmarks and scripts around a project."""
    return _PERIPHERAL.search(path) is not None


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def name_of(path: str) -> str:
    return path.rpartition("/")[2]


def stem_of(path: str) -> str:
    return name_of(path).rpartition(".")[0] or name_of(path)
