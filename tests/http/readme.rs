//! Runs the curl sessions of the docs without needing curl or jq: each `$ curl` line is sent, and its reply,
//! cut down as the `jq` filter says, must be the line below it.

use crate::support::*;

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    text.split_once(start)?.1.split(end).next()
}

/// The two kinds of filter that the docs use: `.a.b[0]` and `.a | {b, c}`.
fn jq(filter: &str, reply: &Value) -> Value {
    filter.split('|').map(str::trim).fold(reply.clone(), |value, step| {
        match between(step, "{", "}") {
            Some(fields) => fields.split(", ").map(|field| (field, value[field].clone())).collect(),
            None => value.pointer(&step.replace(['.', '['], "/").replace(']', "")).unwrap().clone(),
        }
    })
}

#[test]
fn the_readme_match_gets_the_replies_that_it_shows() {
    assert_eq!(replies_as_shown("README.md"), 4);
}

#[test]
fn the_stories_of_the_referees_page_get_the_replies_that_they_show() {
    assert_eq!(replies_as_shown("docs/referee.md"), 6);
}

fn replies_as_shown(page: &str) -> usize {
    let page = std::fs::read_to_string(project_file(page)).unwrap();
    let blocks = page.split("```console\n").skip(1).filter_map(|rest| rest.split("```").next());
    let session = blocks.collect::<String>().replace("\\\n", "").replace("\n    ", "");
    let server = Server::start();
    let (mut token, mut id, mut replies) = (String::new(), String::new(), 0);
    for step in session.split("$ ").filter(|step| step.contains("curl")) {
        let (command, shown) = step.split_once('\n').unwrap();
        let path = between(command, "$API", " ").unwrap().replace("$MATCH", &id);
        let mut phone = server.stranger();
        if command.contains(r#"-H "$AUTH""#) {
            phone = phone.with("Authorization", format!("Bearer {token}"));
        }
        let body = between(command, "-d '", "'");
        let method = if body.is_some() { "POST" } else { "GET" };
        let reply = phone.send(method, &path, body.unwrap_or_default()).json();
        let output =
            jq(between(&command[command.find("| jq").unwrap()..], "'", "'").unwrap(), &reply);
        match command.split_once('=') {
            Some(("AUTH", _)) => token = output.as_str().unwrap().into(),
            Some(("MATCH", _)) => id = output.as_str().unwrap().into(),
            _ => {
                assert_eq!(output, serde_json::from_str::<Value>(shown).unwrap(), "{command}");
                replies += 1;
            }
        }
    }
    replies
}
