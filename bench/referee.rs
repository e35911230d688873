//! `jasskeeper referee` on whole Schieber deals, beside jass-kit.

use std::fs::File;
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use rand::SeedableRng;
use rules::{Game, Options};
use serde_json::json;

use crate::Settings;
use crate::report::{Goal, Samples, compare, state};
use crate::server::{JASSKEEPER, scratch_folder};

const DEALS: usize = 100_000;
/// The peer replays only the first deals, since it is slower.
const PEER_DEALS: usize = 2000;

pub fn measure(settings: &Settings) -> Result<()> {
    let folder = scratch_folder()?;
    let (deals, reports) = (folder.path().join("deals.jsonl"), folder.path().join("reports.jsonl"));
    write_deals(&deals)?;
    let [mut ours, mut peers] = <[Samples; 2]>::default();
    for _ in 0..settings.runs {
        let output = File::create(&reports)?;
        let start = Instant::now();
        let status =
            on_one_core(JASSKEEPER.as_ref()).arg("referee").arg(&deals).stdout(output).status()?;
        ours.push(DEALS as f64 / start.elapsed().as_secs_f64());
        let lines = BufReader::new(File::open(&reports)?).lines().map_while(Result::ok);
        let clean = lines.filter(|line| line.contains(r#""verdict":"clean""#)).count();
        ensure!(status.success() && clean == DEALS, "only {clean} deals were found clean");

        if let Some(python) = &settings.jass_kit {
            let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../bench/replay_with_jass_kit.py");
            let peer =
                on_one_core(python).arg(script).arg(&deals).arg(PEER_DEALS.to_string()).output()?;
            ensure!(peer.status.success(), "{}", String::from_utf8_lossy(&peer.stderr));
            peers.push(str::from_utf8(&peer.stdout)?.trim().parse()?);
        }
    }
    let work = "referee Schieber deals on one core, /s";
    match settings.jass_kit {
        Some(_) => compare(work, &ours, "jass-kit", &peers, Goal::AtLeast(80.0)),
        None => state(work, &ours, Goal::None),
    }
    Ok(())
}

fn on_one_core(program: &Path) -> Command {
    let mut command = Command::new("taskset");
    command.args(["--cpu-list", "0"]).arg(program);
    command
}

/// Contract and tricks only, which is all that the peer can judge.
fn write_deals(path: &Path) -> Result<()> {
    let game = Game::new("schieber", None, &Options::default())
        .map_err(|refusal| anyhow!("{refusal:?}"))?;
    let mut random = rand::rngs::StdRng::seed_from_u64(157);
    let mut file = BufWriter::new(File::create(path)?);
    for _ in 0..DEALS {
        let deal = rules::simulate::deal(&game, 3, &mut random);
        let scored = game.score(&deal).map_err(|refusal| anyhow!("{refusal:?}"))?;
        let tricks: Vec<_> =
            deal.tricks().iter().map(|trick| json!({"cards": json!(trick)["cards"]})).collect();
        let round = json!({"dealer": 3, "declarer": 0, "trump": scored.trump, "tricks": tricks});
        writeln!(file, "{}", json!({"game": "schieber", "round": round}))?;
    }
    Ok(file.flush()?)
}
