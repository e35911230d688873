//! The tournament draw for a full hall.

use std::time::Instant;

use anyhow::Result;
use tournament::{Draw, Format, Method};

use crate::Settings;
use crate::report::{Goal, Samples, state};

const SESSIONS: u32 = 6;

pub fn measure(settings: &Settings) -> Result<()> {
    let present: Vec<u32> = (1..=400).collect();
    let mut slowest = Samples::default();
    for seed in 0..settings.runs {
        let (mut earlier, mut millis) = (Vec::new(), 0f64);
        for session in 0..SESSIONS {
            let sessions_left = (SESSIONS - session) as _;
            let method =
                if session % 2 == 0 { Method::Lot { sessions_left } } else { Method::Standing };
            let start = Instant::now();
            let draw = Draw {
                kept: &[],
                format: Format::DrawnPartners,
                present: &present,
                earlier: &earlier,
                method,
                seed: seed.into(),
            };
            let seating = draw.seat();
            millis = millis.max(start.elapsed().as_secs_f64() * 1e3);
            earlier.push(seating);
        }
        slowest.push(millis);
    }
    state("draw 400 entrants, slowest of 6 sessions, ms", &slowest, Goal::AtMost(1000.0));
    Ok(())
}
