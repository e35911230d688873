//! `jasskeeper wifi`: `serve` for a laptop in the pub.

use std::net::SocketAddr;
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;
use db::Location;
use fast_qr::{ECL, QRBuilder};

use super::networks;
use super::serve::{self, ServeOptions};

#[derive(Args)]
#[command(mut_arg("listen", |flag| flag.default_value("0.0.0.0:8080")))]
// A line for each request would scroll the code away.
#[command(mut_arg("log", |flag| flag.default_value("warn")))]
pub struct WifiOptions {
    #[command(flatten)]
    serve: ServeOptions,
}

pub fn run(WifiOptions { serve: options }: WifiOptions) -> anyhow::Result<ExitCode> {
    let database = match &options.database.location {
        Location::Sqlite(path) => Location::Sqlite(std::path::absolute(path)?),
        url => url.clone(),
    };
    serve::run(options, async |_, bound| {
        let links = links_to(bound)?;
        let (link, others) =
            links.split_first().context("this machine is on no network; join the Wi-Fi first")?;
        let others: String =
            others.iter().map(|other| format!("If that does not open, try {other}\n")).collect();
        Ok(format!(
            "\n\n{}\n\
             On the same Wi-Fi, scan the code or open {link}\n\
             {others}\
             Use that address on this machine too, so that the links you share work on phones.\n\
             This is plain HTTP: others on the network can read passwords.\n\
             The scores are kept in {database}. Ctrl-C stops the server.",
            qr_code(link)?
        ))
    })
}

fn links_to(bound: SocketAddr) -> anyhow::Result<Vec<String>> {
    if !bound.ip().is_unspecified() {
        return Ok(vec![format!("http://{bound}")]);
    }
    let addresses = networks::own_addresses().context("cannot list this machine's networks")?;
    Ok(addresses.iter().map(|address| format!("http://{address}:{}", bound.port())).collect())
}

/// The library draws the light squares, so a terminal with a light theme must be given colours.
fn qr_code(link: &str) -> anyhow::Result<String> {
    let drawing = QRBuilder::new(link).ecl(ECL::M).build()?.to_str();
    let coloured = |line| format!("  {}\n", console::style(line).white().bright().on_black());
    Ok(drawing.lines().map(coloured).collect())
}
