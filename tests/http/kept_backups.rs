use std::path::Path;

use crate::support::*;

const OLD: [&str; 3] = [
    "jasskeeper-2020-01-30T030000Z.db",
    "jasskeeper-2020-01-31T030000Z.db",
    "jasskeeper-2020-02-01T030000Z.db",
];

fn folder_with(names: &[&str]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    names.iter().for_each(|name| std::fs::write(folder.path().join(name), "").unwrap());
    folder
}

fn names_in(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn back_up(database: &str, keep: &str, folder: impl AsRef<Path>) -> Result<String, String> {
    command(&["backup", "--database", database, "--keep", keep, folder.as_ref().to_str().unwrap()])
}

#[test]
fn the_oldest_backups_go_and_other_files_stay() {
    let server = Server::start();
    server.guest().open_match(new_match("klaberjass", 2));
    let folder = folder_with(&[OLD[0], OLD[1], OLD[2], "jasskeeper-before-upgrade.db"]);
    back_up(&server.database.location, "2", &folder).unwrap();

    let [old, new, other] = names_in(&folder).try_into().unwrap();
    assert_eq!([old, other], [OLD[2], "jasskeeper-before-upgrade.db"]);
    let checked = command(&["check", "--database", folder.path().join(new).to_str().unwrap()]);
    assert!(checked.unwrap().contains("matches checked: 1,"));
}

#[test]
fn the_new_backup_stays_where_the_clock_was_put_back() {
    let (server, future) = (Server::start(), "jasskeeper-2999-01-01T030000Z.db");
    let folder = folder_with(&[future]);
    back_up(&server.database.location, "1", &folder).unwrap();
    let [kept] = names_in(&folder).try_into().unwrap();
    assert_ne!(kept, future);
}

#[test]
fn a_backup_that_fails_pushes_out_no_good_one() {
    let (server, folder) = (Server::start(), folder_with(&OLD));
    back_up(&server.database.location, "0", &folder).unwrap_err();
    back_up(&TestDatabase::sqlite().location, "1", &folder).unwrap_err();
    assert_eq!(names_in(&folder), OLD);

    server.guest().open_match(new_match("klaberjass", 2));
    server.database.execute("UPDATE matches SET totals = '[1,2]'");
    for _night in 0..2 {
        let said = back_up(&server.database.location, "1", &folder).unwrap_err();
        assert!(said.contains("failed its check"), "{said}");
    }
    assert_eq!(names_in(&folder), [OLD[0], OLD[1], OLD[2], "jasskeeper-failed-check.db"]);
}
