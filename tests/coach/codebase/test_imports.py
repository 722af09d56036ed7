import pytest

from coach.codebase.repository import Repository
from tests.support import write_files


@pytest.mark.parametrize(
    ("path", "source", "imported", "not_imported"),
    [
        ("src/shop/api.py", "from shop.cart import (\n    Cart,\n)", "src/shop/cart.py", "src/shop/pay.py"),
        ("src/shop/web/api.py", "from .. import cart", "src/shop/cart.py", "src/shop/web/cart.py"),
        ("shop/api.py", "import json, shop.cart", "shop/cart.py", "shop/json.py"),
        ("shop/api.py", '"""\nimport shop.pay\n"""\nimport shop.cart', "shop/cart.py", "shop/pay.py"),
        ("src/api.ts", "import {a} from './cart.js'\nimport 'path'", "src/cart.ts", "src/path.ts"),
        ("src/a/api.js", "const cart = require('../cart')", "src/cart/index.js", "src/a/cart.js"),
        ("src/a/api.tsx", 'import b from "@/cart/list"', "src/cart/list.tsx", "src/list.tsx"),
        ("packages/a/src/x.ts", 'import b from "@shop/cart"', "packages/cart/src/index.ts", "cart.ts"),
        ("main.go", 'import (\n\t"log"\n\t"example.com/shop/cart"\n)', "cart/cart.go", "log/log.go"),
        ("src/a/b.rs", "use crate::{cart::Cart, x};", "src/cart/mod.rs", "src/a/cart.rs"),
        ("src/main.rs", "mod cart;", "src/cart.rs", "src/pay.rs"),
        ("java/a/Api.java", "import static a.b.Cart.of;", "java/a/b/Cart.java", "java/a/Cart.java"),
        ("src/api.c", '#include "shop/cart.h"', "include/shop/cart.h", "include/pay.h"),
        ("lib/api.rb", "require_relative 'shop/cart'", "lib/shop/cart.rb", "lib/cart.rb"),
        ("src/Api.php", "<?php\nuse Shop\\Cart\\Line;", "src/Cart/Line.php", "src/Pay.php"),
    ],
)
def test_imports_lead_to_project_files(tmp_path, path, source, imported, not_imported):
    package = {"shop/__init__.py": ""} if path.startswith("shop/") else {}
    repo = Repository.open(write_files(tmp_path, {path: source, imported: "x", not_imported: "x", **package}))
    assert repo.imports(path) == {imported}
    assert repo.importers(imported) == {path}


def test_tests_are_importers_unless_left_out(tmp_path):
    repo = Repository.open(write_files(tmp_path, {"cart.py": "x", "tests/test_cart.py": "import cart"}))
    assert repo.importers("cart.py") == {"tests/test_cart.py"}
    assert repo.importers("cart.py", ("code",)) == set()
