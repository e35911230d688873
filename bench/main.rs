//! `cargo bench`: the product beside its baselines, alternating, in one run. Linux only.
//! docs/performance.md describes the method.

mod bare;
mod clean_build;
mod client;
mod draw;
mod heavy;
mod jobs;
mod live;
mod load;
mod pocketbase;
mod postgres;
mod referee;
mod report;
mod scale;
mod server;
mod tables;
mod throughput;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Post,
    Heavy,
    Jobs,
    Read,
    Score,
    Referee,
    Scale,
    Live,
    Draw,
    Postgres,
    Build,
}

#[derive(Parser)]
pub struct Settings {
    /// Measure only these parts
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
    /// How often each side is measured
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// How long each measurement lasts
    #[arg(long, default_value_t = 2.0)]
    seconds: f64,
    /// The size of the large database
    #[arg(long, default_value_t = 1_000_000)]
    rounds: usize,
    /// A PocketBase binary to compare with
    #[arg(long, value_name = "BINARY")]
    pocketbase: Option<PathBuf>,
    /// A Python that has jass-kit, to compare with
    #[arg(long, value_name = "PYTHON")]
    jass_kit: Option<PathBuf>,
    /// An empty PostgreSQL database to measure on
    #[arg(long, value_name = "URL")]
    postgres: Option<String>,
    /// Be the bare baseline server, on this SQLite file
    #[arg(long, hide = true)]
    bare: Option<String>,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

impl Settings {
    fn duration(&self) -> Duration {
        Duration::from_secs_f64(self.seconds)
    }
}

fn main() -> Result<()> {
    let settings = Settings::parse();
    if let Some(database) = &settings.bare {
        return bare::serve(database);
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    report::heading();
    for part in Part::value_variants() {
        if settings.only.is_empty() || settings.only.contains(part) {
            runtime.block_on(measure(*part, &settings))?;
        }
    }
    Ok(())
}

async fn measure(part: Part, settings: &Settings) -> Result<()> {
    match part {
        Part::Post => throughput::post(settings).await,
        Part::Heavy => heavy::measure(settings).await,
        Part::Jobs => jobs::measure(settings).await,
        Part::Build => clean_build::measure(),
        Part::Read => throughput::read(settings).await,
        Part::Score => throughput::score(settings).await,
        Part::Referee => referee::measure(settings),
        Part::Scale => scale::measure(settings).await,
        Part::Live => live::measure().await,
        Part::Draw => draw::measure(settings),
        Part::Postgres => postgres::measure(settings).await,
    }
}
