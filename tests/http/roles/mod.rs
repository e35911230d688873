//! Every route, tried in every role and as a stranger. The table is `routes.txt`.

mod scene;

use std::collections::BTreeSet;

use self::Role::*;
use self::scene::Scene;
use crate::support::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Role {
    SignedOut,
    /// The owner of another club.
    Stranger,
    Member,
    Referee,
    Secretary,
    Owner,
    /// The member who opened the match, and so a party to its disputes.
    Opener,
    /// From outside the club, let into the match by its code: the other party.
    Guest,
    /// From outside the club, appointed to referee the match.
    Umpire,
    /// A secretary who imported a match, and was then put out.
    Former,
    /// The same, but now a plain member.
    Demoted,
}

const ROLES: [Role; 11] = [
    SignedOut, Stranger, Former, Demoted, Member, Referee, Secretary, Owner, Opener, Guest, Umpire,
];
const IN_CLUB: &[Role] = &[Demoted, Member, Referee, Secretary, Owner, Opener];
const AT_MATCH: &[Role] = &[Demoted, Member, Referee, Secretary, Owner, Opener, Guest, Umpire];
const AT_TABLE: &[Role] = &[Demoted, Member, Referee, Secretary, Owner, Opener, Guest];
const OFFICIALS: &[Role] = &[Referee, Secretary, Owner];

/// Who is let through, and who is told 403. To everyone else the thing does not exist.
fn audience(name: &str) -> (&'static [Role], &'static [Role]) {
    match name {
        "anyone" => (&ROLES, &[]),
        "accounts" => (&ROLES[1..], &[]),
        "nobody" => (&[], &[]),
        "club" => (IN_CLUB, &[]),
        "keepers" => (&[Secretary, Owner], IN_CLUB),
        "owners" => (&[Owner], IN_CLUB),
        "watchers" => (AT_MATCH, &[]),
        "scorers" => (&[Referee, Secretary, Owner, Opener, Guest, Umpire], AT_MATCH),
        "judges" => (&[Referee, Owner, Umpire], AT_MATCH),
        "reviewers" => (&[Referee, Owner], AT_MATCH),
        "confirmers" => (OFFICIALS, AT_MATCH),
        "neutrals" => (&[Secretary, Owner], AT_MATCH),
        "patrons" => (&[Owner], AT_MATCH),
        "officials" => (OFFICIALS, IN_CLUB),
        "organisers" => (OFFICIALS, AT_TABLE),
        "table" => (&[Referee, Secretary, Owner, Guest], AT_TABLE),
        "managers" => (&[Secretary, Owner, Opener], AT_MATCH),
        "menders" => (&[Referee, Secretary, Owner, Opener], AT_MATCH),
        "opener" => (&[Opener], AT_MATCH),
        "hosts" => (&[Owner, Opener], AT_MATCH),
        _ => panic!("there is no audience {name}"),
    }
}

struct Row {
    audience: &'static str,
    status: u16,
    method: &'static str,
    path: &'static str,
    body: String,
}

impl Row {
    fn status_for(&self, role: Role) -> u16 {
        match audience(self.audience) {
            (allowed, _) if allowed.contains(&role) => self.status,
            (_, forbidden) if forbidden.contains(&role) => 403,
            _ if role == SignedOut => 401,
            _ => 404,
        }
    }
}

fn table() -> impl Iterator<Item = Row> {
    let lines = include_str!("routes.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| {
        let mut words = line.split_whitespace();
        let [audience, status, method, path] = [(); 4].map(|()| words.next().unwrap());
        let body = words.collect::<Vec<_>>().join(" ");
        Row { audience, status: status.parse().unwrap(), method, path, body }
    })
}

#[test]
fn the_table_holds_every_route() {
    let route = |method: &str, path: &str| {
        let parts = path.split('?').next().unwrap().split('/');
        let parts = parts.map(|part| if part.starts_with(['{', '<']) { "*" } else { part });
        format!("{} {}", method.to_uppercase(), parts.collect::<Vec<_>>().join("/"))
    };
    let description = Server::start().stranger().get("/openapi.yaml").text();
    let (mut served, mut path) = (BTreeSet::new(), "");
    let paths = description.split_once("\npaths:\n").unwrap().1.lines();
    for line in paths.take_while(|line| line.is_empty() || line.starts_with(' ')) {
        let key = line.trim().trim_end_matches(':');
        match line.find(|sign| sign != ' ') {
            Some(2) => path = key,
            Some(4) => drop(served.insert(route(key, path))),
            _ => {}
        }
    }
    let listed: BTreeSet<_> = table().map(|row| route(row.method, row.path)).collect();
    let differing: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(differing.is_empty(), "routes.txt and the server differ in {differing:#?}");
}

#[test]
fn every_route_lets_in_its_audience_and_nobody_else() {
    let server = Server::start();
    let mut scene = Scene::set(&server);
    let mut wrong = Vec::new();
    for row in table() {
        // Whoever is refused must leave the props as they were, so they serve the next role too.
        let mut props = None;
        for role in ROLES {
            let (path, body) = props.take().unwrap_or_else(|| scene.fill(row.path, &row.body));
            // The warning about a closed table has its own tests, and gives nobody a right.
            let phone = scene.phone(role).with("Change-Closed", true);
            let reply = phone.send(row.method, &path, &body);
            let expected = row.status_for(role);
            if reply.status != expected {
                let (Row { method, path, .. }, got) = (&row, reply.text());
                wrong.push(format!("{method} {path} as {role:?}: not {expected}, but {got}"));
            }
            if row.method == "GET" || reply.status >= 400 {
                props = Some((path, body));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
