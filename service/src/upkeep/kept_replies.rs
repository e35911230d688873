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
