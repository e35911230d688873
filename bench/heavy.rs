//! How long an ordinary table waits while somebody else asks for much.

use std::cell::Cell;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::future::try_join;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rules::{Game, Options, Round, simulate};
use serde_json::{Value, json};

use crate::Settings;
use crate::client::request;
use crate::load::drive;
use crate::report::{Goal, Samples, compare, state};
use crate::server::Server;
use crate::tables::{Guest, endless_match};

const QUEUE: usize = 200;

pub async fn measure(settings: &Settings) -> Result<()> {
    let [mut steps, mut disputes, mut strangers] = <[Samples; 3]>::default();
    let [mut in_long, mut in_new] = <[Samples; 2]>::default();
    let hard = hard_deal()?;
    for _ in 0..settings.runs {
        let server = &Server::jasskeeper()?;
        let mut phone = Guest::of(server).await?;
        let (long, new) =
            (long_match(&mut phone).await?, phone.create("/v1/matches", &endless_match(0)).await?);
        in_long.push(micros_a_step(server, &mut phone, &long).await?);
        in_new.push(micros_a_step(server, &mut phone, &new).await?);
        steps.push(longest_wait(server, send_queue(&mut phone, bids_taken_back(&long))).await?);
        let queue = disputes_on(&mut phone, &hard).await?;
        disputes.push(longest_wait(server, send_queue(&mut phone, queue)).await?);
        let question = json!({"game": "schieber", "round": hard.evidence}).to_string();
        let questions = vec![vec![request("POST", "/v1/referee", "", &question)]; 16];
        let asking =
            async { drive(&[server.address], &questions, settings.duration()).await.map(drop) };
        strangers.push(longest_wait(server, asking).await?);
    }
    for (work, waits) in [
        ("a queue of 200 steps in a match of 20,000 events", steps),
        ("a queue of 200 disputes that need the search", disputes),
        ("16 strangers asking the referee", strangers),
    ] {
        state(&format!("longest wait during {work}, ms"), &waits, Goal::AtMost(250.0));
    }
    compare(
        "a step in a match of 20,000 events, µs of CPU",
        &in_long,
        "in a new match",
        &in_new,
        Goal::AtMost(3.0),
    );
    Ok(())
}

/// In milliseconds, of a table that writes round after round until the job is done.
pub async fn longest_wait(server: &Server, job: impl Future<Output = Result<()>>) -> Result<f64> {
    let (mut table, is_done) = (Guest::of(server).await?, Cell::new(false));
    let playing = async {
        let (mut id, mut longest) = (String::new(), 0.0_f64);
        for write in (0..).take_while(|_| !is_done.get()) {
            let sent = Instant::now();
            if write % 13 == 0 {
                id = table.create("/v1/matches", &endless_match(0)).await?;
            } else {
                let post = table.post_round(&id);
                table.connection.exchange(&post).await?;
            }
            longest = longest.max(sent.elapsed().as_secs_f64() * 1e3);
        }
        Ok(longest)
    };
    Ok(try_join(playing, async { job.await.map(|()| is_done.set(true)) }).await?.0)
}

async fn send_queue(phone: &mut Guest, items: Vec<Value>) -> Result<()> {
    let reply =
        phone.connection.json("POST", "/v1/sync", &phone.token, &json!({"items": items})).await?;
    let last = &reply["results"][items.len() - 1];
    ensure!(last.get("version").is_some(), "the queue was refused: {}", reply["results"][0]);
    Ok(())
}

fn bids_taken_back(id: &str) -> Vec<Value> {
    let bid = json!({"action": "record_bid", "match": id, "body": {"seat": 1, "call": "pass"}});
    let undo = json!({"action": "undo_steps", "match": id, "step": 1});
    [bid, undo].iter().cycle().take(QUEUE).cloned().collect()
}

/// 500 rounds, and steps that leave room for what is measured.
async fn long_match(phone: &mut Guest) -> Result<String> {
    let id = phone.create("/v1/matches", &endless_match(500)).await?;
    for _ in 0..95 {
        send_queue(phone, bids_taken_back(&id)).await?;
    }
    Ok(id)
}

async fn micros_a_step(server: &Server, phone: &mut Guest, id: &str) -> Result<f64> {
    let bid = request(
        "POST",
        &format!("/v1/matches/{id}/bids"),
        &phone.token,
        r#"{"seat":1,"call":"pass"}"#,
    );
    let undo = request("DELETE", &format!("/v1/matches/{id}/current/steps/1"), &phone.token, "");
    let before = server.processor_micros()?;
    for step in [&bid, &undo].into_iter().cycle().take(QUEUE) {
        phone.connection.exchange(step).await?;
    }
    Ok((server.processor_micros()? - before) / QUEUE as f64)
}

struct HardDeal {
    counted: Value,
    evidence: Round,
}

/// Of many Schieber deals with half their cards forgotten, the one that takes the referee longest.
fn hard_deal() -> Result<HardDeal> {
    let game = Game::new("schieber", None, &Options::default())
        .map_err(|refusal| anyhow!("{refusal:?}"))?;
    let luck = &mut StdRng::seed_from_u64(157);
    let timed = (0..300).filter_map(|_| {
        let deal = simulate::deal(&game, 0, luck);
        let scored = json!(game.score(&deal).ok()?);
        let mut evidence = Round { trump: deal.trump, tricks: deal.tricks, ..Round::default() };
        let cards =
            evidence.tricks.iter_mut().flatten().flatten().flat_map(|trick| &mut trick.cards);
        cards.filter(|_| luck.random_bool(0.5)).for_each(|card| *card = None);
        evidence.trump = serde_json::from_value(scored["trump"].clone()).ok()?;
        let started = Instant::now();
        game.referee(&evidence, None).ok()?;
        let counted = ["declarer", "trump", "trick_points", "last_trick"]
            .map(|field| (field, scored[field].clone()));
        Some((started.elapsed(), HardDeal { counted: counted.into_iter().collect(), evidence }))
    });
    Ok(timed.max_by_key(|(took, _)| *took).context("no deal could be refereed")?.1)
}

/// A match takes at most a hundred disputes.
async fn disputes_on(phone: &mut Guest, hard: &HardDeal) -> Result<Vec<Value>> {
    let players = ["Müller", "Bjørn", "Chloé", "Daan"].map(|name| json!({"name": name}));
    let new = json!({"game": "schieber", "players": players, "rounds": [hard.counted]});
    let ids = [phone.create("/v1/matches", &new).await?, phone.create("/v1/matches", &new).await?];
    let dispute = |count: usize| {
        let body = json!({"reason": format!("Objection {count}"), "evidence": hard.evidence});
        json!({"action": "open_dispute", "match": ids[count % 2], "number": 1, "body": body})
    };
    Ok((0..QUEUE).map(dispute).collect())
}
