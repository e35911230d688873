//! The first release kept whole replies under an `Idempotency-Key`, names and all. Before the first
//! request they become receipts, so that their keys go on working.

use db::kept_replies::{self, KeptReply, Key};
use db::receipts::{self, Receipt};
use db::{Connection, Database, MatchId};
use rules::text::Text;
use serde_json::{Value, from_value, json};

use crate::matches::DecidedAt;
use crate::store::Attempt;
use crate::tables::{ItemReceipt, QueueReceipt};
use crate::{Kind, Reason, Result};

const PORTION: i64 = 200;

pub async fn turn_into_receipts(database: &Database) -> Result<()> {
    let waiting = |connection: &mut _| kept_replies::any(connection);
    while database.read(waiting).await? {
        database.write(turn_some).await?;
    }
    Ok(())
}

fn turn_some(connection: &mut Connection) -> Result<()> {
    for (key, reply) in kept_replies::take(connection, PORTION)? {
        let Key { account_id, route, idempotency_key } = key;
        let receipt = Receipt {
            account_id,
            request_key: Attempt::stored_key(&route, idempotency_key.as_bytes()),
            body: receipt(&route, &reply).to_string(),
            request_hash: reply.request_hash,
            created_at: reply.created_at,
        };
        receipts::keep(connection, &receipt)?;
    }
    Ok(())
}

/// `route` is as in `POST /v1/clubs/ID/players?DIGEST`.
fn receipt(route: &str, reply: &KeptReply) -> Value {
    let body: Value = serde_json::from_str(&reply.body).unwrap_or_default();
    let path: Vec<_> = route.split('?').next().unwrap_or_default().split('/').skip(2).collect();
    let created = reply.status == 201;
    match path[..] {
        _ if body.is_null() => Value::Null,
        ["sync"] => json!(queue(&body)),
        ["matches", _, "join-code" | "watch-links"]
        | ["clubs", _, "invitations" | "seasons", ..] => body,
        ["matches" | "join", ..] => json!({
            "match": body["match"].get("id").unwrap_or(&body["id"]),
            "version": reply.version,
            "created": created,
            "round": body["round"].get("number").or(body.get("number")),
            "step": body["step"],
            "dispute": body["id"].as_u64(),
        }),
        ["clubs", _, "import"] => {
            json!({"matches": body["matches"], "rounds": body["rounds"], "skipped": body["skipped"]})
        }
        ["clubs", club, "members", _] => json!([club, body["account"]]),
        ["clubs", _, "players"] | ["tournaments", _, "entrants"] => {
            json!({"is_new": created, "value": body["id"]})
        }
        ["tournaments", id, "sessions", ..] => json!([id, body["number"]]),
        ["tournaments", id, "penalties"] => json!([id, body["id"]]),
        _ => body["id"].clone(),
    }
}

fn queue(reply: &Value) -> QueueReceipt {
    let list = |list: &Value| list.as_array().cloned().unwrap_or_default().into_iter();
    let place = |shown: &Value| from_value(json!([shown["id"], shown["version"]])).ok();
    let word = |text: &Value| text.as_str().unwrap_or_default().to_owned();
    let item = |result: Value| match result.get("problem") {
        None => ItemReceipt::Done(DecidedAt {
            // A queue's reply does not repeat which match an item was for.
            r#match: MatchId(uuid::Uuid::nil()),
            version: result["version"].as_i64().unwrap_or_default(),
            created: result["status"] == 201,
            round: None,
            step: None,
            dispute: None,
        }),
        Some(problem) => {
            let fault =
                |error: Value| (word(&error["pointer"]), Text::Worded(word(&error["detail"])));
            let reason = Reason {
                kind: kind(result["status"].as_u64()),
                code: word(&problem["code"]).into(),
                text: Text::Worded(word(&problem["detail"])),
                faults: list(&problem["errors"]).map(fault).collect(),
                findings: from_value(problem["findings"].clone()).unwrap_or_default(),
            };
            ItemReceipt::Refused(reason, place(&problem["match"]))
        }
    };
    QueueReceipt {
        results: list(&reply["results"]).map(item).collect(),
        matches: list(&reply["matches"]).filter_map(|shown| place(&shown)).collect(),
    }
}

fn kind(status: Option<u64>) -> Kind {
    match status {
        Some(400) => Kind::Malformed,
        Some(403) => Kind::Forbidden,
        Some(404) => Kind::NotFound,
        Some(409) => Kind::Conflict,
        Some(412) => Kind::Stale,
        Some(424) => Kind::HeldBack,
        Some(428) => Kind::VersionMissing,
        _ => Kind::Invalid,
    }
}

#[cfg(test)]
mod tests {
    use db::Time;

    use super::*;
    use crate::clubs::members::ClubMember;
    use crate::clubs::players::ClubPlayer;
    use crate::matches::Decided;
    use crate::store::{Added, Repeatable};
    use crate::tables::WorkedOff;
    use crate::tournaments::SessionView;

    const ID: &str = "0198c5f2-7b1e-7c3a-9d42-6f0e8a1b2c3d";

    fn turned<T: Repeatable>(path: &str, status: i32, body: Value) -> T::Receipt {
        let (request_hash, created_at, body) = (String::new(), Time::now(), body.to_string());
        let reply = KeptReply { request_hash, status, version: Some(7), body, created_at };
        let receipt = receipt(&format!("POST /v1/{}?digest", path.replace("ID", ID)), &reply);
        assert!(!receipt.to_string().contains("Vreni"), "{receipt}");
        from_value(receipt).unwrap()
    }

    #[test]
    fn a_reply_about_a_match_keeps_its_version_and_what_it_was_about() {
        let shown = json!({"id": ID, "version": 7, "players": [{"name": "Vreni"}]});
        let about = |path, status, body| {
            let kept = turned::<Decided>(path, status, body);
            assert_eq!((kept.r#match.to_string(), kept.version), (ID.into(), 7));
            (kept.created, kept.round, kept.step, kept.dispute)
        };
        let round = json!({"round": {"number": 3}, "match": shown});
        assert_eq!(about("matches/ID/rounds", 201, round), (true, Some(3), None, None));
        let step = json!({"number": 3, "step": 2, "match": shown});
        assert_eq!(about("matches/ID/bids", 200, step), (false, Some(3), Some(2), None));
        let dispute = json!({"id": 1, "round": 3, "reason": "Vreni", "match": shown});
        assert_eq!(
            about("matches/ID/rounds/3/disputes", 201, dispute),
            (true, None, None, Some(1))
        );
        assert_eq!(about("join", 200, shown), (false, None, None, None));
    }

    #[test]
    fn a_queue_keeps_each_result_and_its_matches_by_version() {
        let shown = json!({"id": ID, "version": 4, "players": [{"name": "Vreni"}]});
        let problem =
            json!({"code": "round_conflict", "detail": "Taken.", "errors": [], "match": shown});
        let results = json!([{"status": 201, "version": 4}, {"status": 409, "problem": problem}]);
        let kept =
            turned::<WorkedOff>("sync", 200, json!({"results": results, "matches": [shown]}));
        let [ItemReceipt::Done(done), ItemReceipt::Refused(reason, table)] = &kept.results[..]
        else {
            panic!("the results have changed");
        };
        assert_eq!((done.created, done.version), (true, 4));
        assert_eq!((reason.kind, &*reason.code), (Kind::Conflict, "round_conflict"));
        assert_eq!((*table, kept.matches[0].1), (Some(kept.matches[0]), 4));
    }

    #[test]
    fn a_reply_about_a_club_keeps_only_ids() {
        let player = turned::<Added<ClubPlayer>>(
            "clubs/ID/players",
            201,
            json!({"id": ID, "name": "Vreni"}),
        );
        assert_eq!((player.is_new, player.value.to_string()), (true, ID.into()));
        let member = json!({"account": ID, "username": "Vreni"});
        assert_eq!(turned::<ClubMember>("clubs/ID/members/ID", 200, member).1.to_string(), ID);
        let session = json!({"number": 2, "sitting_out": ["Vreni"]});
        assert_eq!(turned::<SessionView>("tournaments/ID/sessions", 201, session).1, 2);
    }
}
