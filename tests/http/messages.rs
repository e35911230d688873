use include_dir::{Dir, include_dir};
use rules::text::Catalog;

use crate::support::*;

static MESSAGES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/locales");
static CATALOG: Catalog = Catalog::new(&[&rules::text::MESSAGES, &MESSAGES]);

#[test]
fn every_language_has_every_message() {
    assert_eq!(CATALOG.defects(), Vec::<String>::new());
}

#[test]
fn every_message_that_the_source_names_exists() {
    let (mut folders, mut ids) = (vec![project_file("api/src"), project_file("rules/src")], vec![]);
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            let source = std::fs::read_to_string(path).unwrap();
            let calls = source.split("text!(").skip(1);
            let id = |call: &str| {
                Some(call.trim_start().strip_prefix('"')?.split('"').next()?.to_owned())
            };
            ids.extend(calls.filter_map(id));
        }
    }
    assert!(ids.len() > 300, "{}", ids.len());
    ids.retain(|id| !CATALOG.has(id));
    assert_eq!(ids, Vec::<String>::new());
}

#[test]
fn a_refusal_comes_in_the_language_that_is_asked_for() {
    let server = Server::start();
    let detail = |language| {
        let reader = server.stranger().with("Accept-Language", language);
        reader.get("/v1/matches").expect(401)["detail"].to_string()
    };
    let sentences = std::collections::BTreeSet::from(["en", "de-CH", "nb", "nl", "fr"].map(detail));
    assert_eq!(sentences.len(), 5, "{sentences:?}");
    assert_eq!(detail("it, fr;q=0.5"), detail("fr"));
}
