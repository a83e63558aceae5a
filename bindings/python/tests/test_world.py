"""What is Python's own: its errors, its copies, its predicates and the program. It tests the installed wheel."""

import copy
import json
import pickle
import subprocess
import sys
import tempfile
import unittest
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from wherefore import Inspector, WhereforeError, World, read_folder

CAST = """
character.mara = { relations = ["sibling tom"] }
character.tom = { pronouns = "he" }
character.bruno = { pronouns = "he" }
predicate.distance = { arguments = 2 }
"""


class WorldTest(unittest.TestCase):
    def setUp(self):
        self.world = World({"cast.toml": CAST}, seed=2**64 - 1)
        self.world.report("attack", {"actor": "bruno", "target": "tom"}, seen=["mara"])

    def test_mistakes_raise_and_change_nothing(self):
        world, before = self.world, self.world.hash()
        mistakes = [
            ("unknown", "`mara`", lambda: world.opinion("marra", "tom")),
            ("argument", "a string", lambda: world.opinion(None, "tom")),
            ("argument", "NUL", lambda: world.add("cut\0short")),
            ("argument", "half a character", lambda: world.add("half\ud800")),
            ("argument", "a list", lambda: world.report("attack", {"actor": "tom"}, seen="mara")),
            ("argument", "whole number", lambda: world.advance(1, budget=2**32)),
            ("argument", "True or False", lambda: world.subscribe("plans", "no")),
            ("argument", "one of", lambda: world.subscribe("plan")),
            ("argument", "a Condition", lambda: world.holds("true")),
            ("invalid", "seconds", lambda: world.advance(float("nan"))),
            ("save", "save", lambda: world.load(b"abc")),
            ("command", "likes", lambda: world.run("relate mara lieks tom")),
            ("content", "bad.toml:1", lambda: World({"bad.toml": "[nonsense]"})),
        ]
        for kind, words, mistake in mistakes:
            with self.subTest(words), self.assertRaisesRegex(WhereforeError, words) as caught:
                mistake()
            self.assertEqual(caught.exception.kind, kind)
        self.assertEqual(world.hash(), before)

    def test_a_closed_world_refuses(self):
        with self.world as world:
            world.advance(1.5)
            self.assertEqual(world.now(), 1.5)
        world.close()
        self.assertRaises(WhereforeError, world.hash)

    def test_a_copy_goes_its_own_way(self):
        self.world.set_language("es")
        self.world.subscribe("relations")
        for twin in (copy.deepcopy(self.world), pickle.loads(pickle.dumps(self.world))):
            self.assertEqual(twin.ask("mara", "about bruno").text, self.world.ask("mara", "about bruno").text)
            self.assertEqual(twin.hash(), self.world.hash())
            twin.relate("tom", "likes", "bruno")
            self.assertEqual([change.kind for change in twin.drain()], ["related"])
            self.assertNotEqual(twin.hash(), self.world.hash())

    def test_a_predicate_may_raise_but_not_call_back(self):
        world, formula = self.world, self.world.formula("distance(mara, 2)")
        world.define("distance", lambda *_: 1 / 0)
        self.assertRaises(ZeroDivisionError, world.evaluate, formula)
        world.define("distance", lambda *_: world.now())
        self.assertRaises(WhereforeError, world.evaluate, formula)
        world.define("distance", lambda *_: None)
        self.assertIsNone(world.evaluate(formula))
        world.define("distance", lambda who, number: len(who) * number)
        self.assertEqual(world.evaluate(formula), 8)

    def test_values_keep_their_types(self):
        for value in (True, 1.0, "1"):
            self.world.set("tom", "mark", value)
            self.assertEqual(repr(self.world.attribute("tom", "mark")), repr(value))
        shapes, posture = ([0.0] * len(self.world.names(names)) for names in ("blend_shapes", "postures"))
        self.world.express("mara", shapes, posture)
        self.assertGreater(max(shapes), 0)

    def test_the_inspector_attaches(self):
        inspector = Inspector()
        self.addCleanup(inspector.close)
        body = json.dumps({"query": "run", "line": "add character visitor"}).encode()
        request = urllib.request.Request(inspector.address + "query", body, {"Content-Type": "application/json"})
        with ThreadPoolExecutor() as pool:
            page = pool.submit(urllib.request.build_opener(urllib.request.ProxyHandler({})).open, request)
            while not page.done():
                inspector.poll(self.world)
        page.result().close()
        self.assertIn("visitor", self.world.entities())

    def test_the_program_starts_a_world_that_python_reads(self):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch, "society")
            subprocess.run([sys.executable, "-m", "wherefore", "new", folder], check=True, capture_output=True)
            (folder / ".backup.toml").write_text("[nonsense]")
            self.assertGreater(World(read_folder(folder)).entity_count(), 1)
            self.assertRaisesRegex(WhereforeError, "no .toml", read_folder, folder / "missing")
