//! From an organiser's request to a seating.

use std::collections::BTreeSet;

use db::tournaments::sessions::{DrawMethod, Session};
use rules::text;
use serde::Deserialize;
use tournament::{Draw, Format, Method, Misseated, Seating};
use utoipa::ToSchema;

use super::evening::{Evening, everyone_in};
use crate::http::{Problem, Result};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"method": "lot", "seed": 1884})))]
pub struct SessionDraw {
    /// The session that you believe you are drawing.
    number: Option<u32>,
    /// Default: by `hand` with `tables`, otherwise by `lot`.
    method: Option<DrawMethod>,
    /// Random, unless given.
    #[schema(maximum = 2_147_483_647)]
    seed: Option<u32>,
    /// By hand: start numbers in playing order, so that first and third are partners.
    tables: Option<Vec<Vec<u32>>>,
    /// By hand. Default: all who are present and at no table.
    sitting_out: Option<Vec<u32>>,
}

/// Generated clients read the seed into a signed integer.
const LARGEST_SEED: u32 = i32::MAX.unsigned_abs();

impl SessionDraw {
    /// The session after those of `evening`, with its method and seed.
    pub fn seat(
        self,
        evening: &Evening,
        replaced: Option<&Session>,
    ) -> Result<(DrawMethod, Option<u32>, Seating)> {
        let next = evening.drawn() + 1;
        if self.number.is_some_and(|number| number != next) {
            let text = text!("session-not-next", next = next);
            return Err(Problem::conflict("session_not_next", text).at("/number"));
        }
        let usual = if self.tables.is_some() { DrawMethod::Hand } else { DrawMethod::Lot };
        let method = self.method.unwrap_or(usual);
        let misfit = |pointer| Err(Problem::invalid(pointer, text!("draw-fields")));
        match (method, self.seed, self.tables, self.sitting_out) {
            (DrawMethod::Hand, None, Some(tables), sitting_out) => {
                Ok((method, None, by_hand(evening, replaced, tables, sitting_out)?))
            }
            (DrawMethod::Hand, Some(_), ..) => misfit("/seed"),
            (DrawMethod::Hand, ..) | (_, _, Some(_), _) => misfit("/tables"),
            (.., Some(_)) => misfit("/sitting_out"),
            (_, Some(seed), ..) if seed > LARGEST_SEED => {
                Err(Problem::invalid("/seed", text!("seed-range", most = LARGEST_SEED)))
            }
            (_, seed, ..) => {
                // Short enough to be read out in the room.
                let seed = seed.unwrap_or_else(|| rand::random_range(..1_000_000));
                Ok((method, Some(seed), draw(evening, method, seed)?))
            }
        }
    }
}

fn present(evening: &Evening) -> Vec<u32> {
    let present = evening.entrants.iter().filter(|entrant| entrant.present);
    present.map(|entrant| entrant.number).collect()
}

fn draw(evening: &Evening, method: DrawMethod, seed: u32) -> Result<Seating> {
    let format = evening.terms.format;
    let mut present = present(evening);
    if present.len() < format.entrants_per_table() {
        let (needed, present) = (format.entrants_per_table(), present.len());
        let text = text!("entrants-too-few", needed = needed, present = present);
        return Err(Problem::conflict("too_few_entrants", text));
    }
    let method = if method == DrawMethod::Standing {
        if let playing @ 1.. = evening.tables_playing() {
            let text = text!("tables-still-playing", tables = playing);
            return Err(Problem::conflict("tables_playing", text));
        }
        let ranked = evening.standings().into_iter().map(|standing| standing.entrant);
        present = ranked.filter(|entrant| present.contains(entrant)).collect();
        Method::Standing
    } else {
        Method::Lot { sessions_left: (evening.terms.planned_sessions - evening.drawn()) as usize }
    };
    let seating = |session: &Session| Seating {
        tables: session.tables.iter().map(|table| table.entrants.clone()).collect(),
        sitting_out: session.sitting_out.clone(),
    };
    let earlier: Vec<_> = evening.sessions.iter().map(seating).collect();
    Ok(Draw { format, present: &present, earlier: &earlier, method, seed: seed.into() }.seat())
}

fn by_hand(
    evening: &Evening,
    replaced: Option<&Session>,
    tables: Vec<Vec<u32>>,
    sitting_out: Option<Vec<u32>>,
) -> Result<Seating> {
    let present = present(evening);
    // Whoever leaves after this session is still in it.
    let at_hand: Vec<_> =
        replaced.into_iter().flat_map(everyone_in).chain(present.iter().copied()).collect();
    let mut seating =
        checked_seating(evening.terms.format, &at_hand, tables, sitting_out.as_deref())?;
    if sitting_out.is_none() {
        seating.sitting_out.retain(|entrant| present.contains(entrant));
    }
    Ok(seating)
}

/// Without `sitting_out`, everyone else `at_hand` sits out.
pub fn checked_seating(
    format: Format,
    at_hand: &[u32],
    tables: Vec<Vec<u32>>,
    sitting_out: Option<&[u32]>,
) -> Result<Seating> {
    let absent = |entrant| text!("entrant-not-present", number = entrant);
    let twice = |entrant| text!("entrant-seated-twice", number = entrant);
    if tables.is_empty() {
        return Err(Problem::invalid("/tables", text!("tables-none")));
    }
    let mut seating = Seating::by_hand(format, at_hand, tables).map_err(|fault| match fault {
        Misseated::WrongSize { table } => {
            let text = text!("table-size", needed = format.entrants_per_table());
            Problem::invalid(format!("/tables/{table}"), text)
        }
        Misseated::NotPresent { table, seat, entrant } => {
            Problem::invalid(format!("/tables/{table}/{seat}"), absent(entrant))
        }
        Misseated::Twice { table, seat, entrant } => {
            Problem::invalid(format!("/tables/{table}/{seat}"), twice(entrant))
        }
    })?;
    let Some(named) = sitting_out else { return Ok(seating) };
    let mut unseated: BTreeSet<_> = seating.sitting_out.iter().copied().collect();
    if let Some(index) = named.iter().position(|entrant| !unseated.remove(entrant)) {
        let entrant = named[index];
        let text = if at_hand.contains(&entrant) { twice(entrant) } else { absent(entrant) };
        return Err(Problem::invalid(format!("/sitting_out/{index}"), text));
    }
    seating.sitting_out.retain(|entrant| !unseated.contains(entrant));
    Ok(seating)
}
