//! The program in a scratch tree that is laid out as the package is.

use std::fs;
use std::process::Command;

use crate::support::*;

#[test]
fn the_installed_program_finds_the_database_of_its_service() {
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let at = |path: &str| root.path().join(path).to_str().unwrap().to_owned();
    for folder in ["usr/bin", "etc/default", "var/lib/jasskeeper", "home"] {
        fs::create_dir_all(at(folder)).unwrap();
    }
    fs::hard_link(env!("CARGO_BIN_EXE_jasskeeper"), at("usr/bin/jasskeeper")).unwrap();
    let installed = |arguments: &[&str]| {
        let mut program = Command::new(at("usr/bin/jasskeeper"));
        let output = program.args(arguments).env_clear().current_dir(at("home")).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success(), "{said}");
        said
    };
    let finds = |matches: u8| {
        let said = installed(&["check"]);
        assert!(said.contains(&format!("matches checked: {matches},")), "{said}");
    };
    let server = Server::start();
    let (phone, live) = (server.guest(), server.database.location.as_str());
    for file in ["var/lib/jasskeeper/jasskeeper.db", "var/lib/jasskeeper/our $club.db"] {
        phone.open_match(new_match("klaberjass", 2));
        command(&["backup", "--database", live, &at(file)]).unwrap();
    }
    let set = |settings: &str| fs::write(at("etc/default/jasskeeper"), settings).unwrap();

    finds(1);
    set(include_str!("../../packaging/jasskeeper.default"));
    finds(1);
    set(
        "JASSKEEPER_DATABASE=no.db\n JASSKEEPER_DATABASE = \"our $club.db\"\n#JASSKEEPER_DATABASE=x",
    );
    finds(2);

    set(&format!("JASSKEEPER_DATABASE={live}\n"));
    installed(&["add-user", "anna"]);
    let said = installed(&["reset-password", "anna"]);
    let login = json!({"username": "anna", "password": said.lines().next()});
    server.stranger().post("/v1/auth/login", login).expect(200);

    // A database in the current folder comes first, and one that is named comes before that.
    installed(&["backup", "jasskeeper.db"]);
    phone.open_match(new_match("klaberjass", 2));
    finds(2);
    assert!(installed(&["check", "--database", live]).contains("matches checked: 3,"));
}
