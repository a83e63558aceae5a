use std::path::PathBuf;

use rusqlite::Connection;
use rusqlite::types::Value;
use tempfile::TempDir;
use wherefore_io::{load, save};

use crate::village::{empty, village};

const MANUAL: &str = include_str!("../../../../docs/database.md");

fn saved() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("slot.db");
    save(&village(), &path).unwrap();
    (folder, path)
}

/// Each row, with its cells joined by bars.
fn rows(database: &Connection, query: &str) -> Vec<String> {
    let mut statement = database.prepare(query).unwrap();
    let columns = statement.column_count();
    let text = |value| match value {
        Value::Text(text) => text,
        Value::Integer(number) => number.to_string(),
        Value::Real(number) => number.to_string(),
        _ => String::new(),
    };
    let row = |row: &rusqlite::Row<'_>| Ok((0..columns).map(|column| text(row.get_unwrap(column))).collect::<Vec<_>>());
    statement.query_map([], row).unwrap().map(|cells| cells.unwrap().join("|")).collect()
}

#[test]
fn the_tables_say_what_the_world_says() {
    let (_folder, path) = saved();
    let database = Connection::open(path).unwrap();
    for (query, expected) in [
        ("SELECT name FROM entities WHERE id = 'tom'", &["Robert'); DROP TABLE entities;--"][..]),
        ("SELECT entity, place FROM attributes JOIN entities ON id = entity WHERE value > 30", &["mara|inn"]),
        ("SELECT holder, target, polarity FROM relations WHERE origin = 'birth'", &["mara|tom|0.6", "tom|mara|0.6"]),
        ("SELECT kind, is_full FROM relations WHERE secret", &["loves|0"]),
        (
            "SELECT turn FROM relation_history JOIN relations ON id = relation WHERE holder = 'cook' AND NOT valid",
            &["began", "ended"],
        ),
        ("SELECT amount FROM reasons WHERE text LIKE '%hunt well%'", &["0.25"]),
        (
            "SELECT id FROM opinions WHERE abs(value - (SELECT total(amount) FROM reasons WHERE opinion = id)) > 1e-4",
            &[],
        ),
        (
            "SELECT role, entity FROM roles JOIN events ON id = event WHERE label = 'murder'",
            &["actor|brute", "target|tom"],
        ),
        ("SELECT holder, source, teller FROM tellers JOIN thoughts ON id = thought", &["mara|told|cook"]),
        ("SELECT entity FROM feelings WHERE holder = 'mara' AND emotion = 'anger'", &["brute"]),
        ("SELECT action, status FROM nodes", &["enter|in_progress", "knock|failed", "climb|in_progress"]),
        ("SELECT node, attempt FROM failures WHERE text LIKE '%nobody is home%'", &["1|1"]),
        ("PRAGMA foreign_key_check", &[]),
    ] {
        assert_eq!(rows(&database, query), expected, "{query}");
    }
}

#[test]
fn the_manual_names_every_column_and_its_queries_find_rows() {
    let (_folder, path) = saved();
    let database = Connection::open(path).unwrap();
    for table in rows(&database, "SELECT name FROM sqlite_schema WHERE type = 'table'") {
        let entry = MANUAL.lines().find(|line| line.starts_with(&format!("| `{table}` |"))).expect(&table);
        for column in rows(&database, &format!("SELECT name FROM pragma_table_info('{table}')")) {
            assert!(entry.contains(&format!("`{column}`")), "{table}.{column}");
        }
    }
    for query in MANUAL.split("```sql").skip(1).map(|rest| rest.split("```").next().unwrap()) {
        assert!(!rows(&database, query).is_empty(), "{query}");
    }
}

#[test]
fn foreign_newer_and_corrupted_databases_are_refused_with_the_reason() {
    let endless = "DROP TABLE snapshot;
        CREATE VIEW snapshot AS WITH RECURSIVE parts(part, bytes) AS (SELECT 0, x'' UNION ALL SELECT * FROM parts)
        SELECT * FROM parts";
    for (damage, reason) in [
        ("PRAGMA application_id = 0", "not a Wherefore save"),
        ("PRAGMA user_version = 999", "format 999, from a newer release"),
        ("DROP TABLE snapshot", "corrupted"),
        ("UPDATE snapshot SET bytes = 7", "corrupted"),
        ("UPDATE snapshot SET bytes = CAST(bytes || 'x' AS BLOB)", "corrupted"),
        (endless, "corrupted"),
    ] {
        let ((_folder, path), mut world) = (saved(), empty());
        Connection::open(&path).unwrap().execute_batch(damage).unwrap();
        let message = load(&mut world, &path).unwrap_err().to_string();
        assert!(message.contains(reason) && message.contains("slot.db"), "{message}");
        assert_eq!(world.hash(), empty().hash());
    }
}

#[test]
fn a_designers_edits_neither_reach_the_world_nor_make_loading_write() {
    let ((folder, path), mut world) = (saved(), empty());
    let edits = "PRAGMA journal_mode = WAL; DELETE FROM feelings; CREATE VIEW names AS SELECT name FROM entities";
    Connection::open(&path).unwrap().execute_batch(edits).unwrap();
    load(&mut world, &path).unwrap();
    assert_eq!(world.hash(), village().hash());
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_viewers_journal_is_not_played_into_the_next_save() {
    let folder = tempfile::tempdir().unwrap();
    let (path, world) = (folder.path().join("slot.db"), village());
    save(&empty(), &path).unwrap();
    let viewer = Connection::open(&path).unwrap();
    viewer.execute_batch("PRAGMA journal_mode = wal; CREATE VIEW mine AS SELECT 1; DELETE FROM snapshot").unwrap();
    save(&world, &path).unwrap();
    drop(viewer);
    let verdict = Connection::open(&path).unwrap().query_row("PRAGMA integrity_check", [], |row| row.get(0));
    assert_eq!(verdict, Ok("ok".to_owned()));
    let mut loaded = village();
    load(&mut loaded, &path).unwrap();
    assert_eq!(loaded.hash(), world.hash());
}
