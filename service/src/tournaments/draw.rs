//! From an organiser's request to a seating.

use std::collections::BTreeSet;

use db::Day;
use db::tournaments::sessions::{DrawMethod, Session};
use rules::text;
use serde::Deserialize;
use tournament::{Draw, Format, Method, Misseated, Seating};
use utoipa::ToSchema;

use super::evening::{Evening, everyone_in};
use crate::{Error, Result};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"method": "lot", "seed": 1884})))]
pub struct SessionDraw {
    /// The session that you believe you are drawing.
    number: Option<u32>,
    /// Default: the tournament's.
    pub(super) day: Option<Day>,
    /// Default: by `hand` with `tables`, otherwise by `lot`, or in a league by its schedule.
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

/// All that decides a session's seating.
#[derive(PartialEq)]
pub struct Plan {
    pub method: DrawMethod,
    pub seed: Option<u32>,
    way: Way,
}

#[derive(PartialEq)]
enum Way {
    ByHand(Seating),
    Drawn { format: Format, present: Vec<u32>, earlier: Vec<Seating>, method: Method },
}

impl Plan {
    /// With hundreds of entrants it takes tenths of a second.
    pub fn seating(&self) -> Seating {
        match &self.way {
            Way::ByHand(seating) => seating.clone(),
            &Way::Drawn { format, ref present, ref earlier, method } => Draw {
                format,
                present,
                earlier,
                method,
                seed: self.seed.unwrap_or_default().into(),
            }
            .seat(),
        }
    }
}

impl SessionDraw {
    fn method(&self) -> DrawMethod {
        self.method.unwrap_or(if self.tables.is_some() {
            DrawMethod::Hand
        } else {
            DrawMethod::Lot
        })
    }

    /// Gives a draw that has none a seed that is short enough to be read out in the room.
    pub(super) fn with_seed(self) -> Self {
        let random = (self.method() != DrawMethod::Hand).then(|| rand::random_range(..1_000_000));
        Self { seed: self.seed.or(random), ..self }
    }

    /// For the session after those of `evening`.
    pub(super) fn plan(self, evening: &Evening, replaced: Option<&Session>) -> Result<Plan> {
        let next = evening.drawn() + 1;
        if self.number.is_some_and(|number| number != next) {
            let text = text!("session-not-next", next = next);
            return Err(Error::conflict("session_not_next", text).at("/number"));
        }
        let method = self.method();
        if method == DrawMethod::League
            || (evening.terms.league && self.method.is_none() && self.tables.is_none())
        {
            let way = Way::ByHand(scheduled(evening)?);
            return Ok(Plan { method: DrawMethod::League, seed: None, way });
        }
        let misfit = |pointer| Err(Error::invalid(pointer, text!("draw-fields")));
        match (method, self.seed, self.tables, self.sitting_out) {
            (DrawMethod::Hand, None, Some(tables), sitting_out) => {
                let way = Way::ByHand(by_hand(evening, replaced, tables, sitting_out)?);
                Ok(Plan { method, seed: None, way })
            }
            (DrawMethod::Hand, Some(_), ..) => misfit("/seed"),
            (DrawMethod::Hand, ..) | (_, _, Some(_), _) => misfit("/tables"),
            (.., Some(_)) => misfit("/sitting_out"),
            (_, Some(seed), ..) if seed > LARGEST_SEED => {
                Err(Error::invalid("/seed", text!("seed-range", most = LARGEST_SEED)))
            }
            (_, seed, ..) => Ok(Plan { method, seed, way: drawn(evening, method)? }),
        }
    }
}

/// The fillers, or all the others.
fn present(evening: &Evening, fillers: bool) -> Vec<u32> {
    let present = evening.entrants.iter().filter(|one| one.present && one.filler == fillers);
    present.map(|entrant| entrant.number).collect()
}

fn too_few(needed: usize, present: usize) -> Error {
    Error::conflict(
        "too_few_entrants",
        text!("entrants-too-few", needed = needed, present = present),
    )
}

/// A league's schedule holds whoever is away: their table is put off, or given as a walkover.
fn scheduled(evening: &Evening) -> Result<Seating> {
    if !evening.terms.league {
        return Err(Error::invalid("/method", text!("not-a-league")));
    }
    let field: Vec<_> = evening.ranked().map(|entrant| entrant.number).collect();
    match field.len() {
        few @ ..2 => Err(too_few(2, few)),
        _ => Ok(tournament::league_session(&field, evening.drawn() as usize + 1)),
    }
}

fn drawn(evening: &Evening, method: DrawMethod) -> Result<Way> {
    let format = evening.terms.format;
    let (size, mut fillers) = (format.entrants_per_table(), present(evening, true));
    let mut present = present(evening, false);
    // Fillers play only where they complete the last table.
    let short = present.len().next_multiple_of(size) - present.len();
    fillers.truncate(if fillers.len() < short { 0 } else { short });
    if present.len() + fillers.len() < size {
        return Err(too_few(size, present.len()));
    }
    let method = if method == DrawMethod::Standing {
        if let playing @ 1.. = evening.tables_playing() {
            let text = text!("tables-still-playing", tables = playing);
            return Err(Error::conflict("tables_playing", text));
        }
        let ranked = evening.standings().into_iter().map(|standing| standing.entrant);
        present = ranked.filter(|entrant| present.contains(entrant)).collect();
        Method::Standing
    } else {
        Method::Lot { sessions_left: (evening.terms.planned_sessions - evening.drawn()) as usize }
    };
    present.extend(fillers);
    let seating = |session: &Session| Seating {
        tables: session.tables.iter().map(|table| table.entrants.clone()).collect(),
        sitting_out: session.sitting_out.clone(),
    };
    Ok(Way::Drawn {
        format,
        present,
        earlier: evening.sessions.iter().map(seating).collect(),
        method,
    })
}

fn by_hand(
    evening: &Evening,
    replaced: Option<&Session>,
    tables: Vec<Vec<u32>>,
    sitting_out: Option<Vec<u32>>,
) -> Result<Seating> {
    let (fillers, present) = (present(evening, true), present(evening, false));
    // Whoever leaves after this session is still in it.
    let at_hand: Vec<_> = replaced
        .into_iter()
        .flat_map(everyone_in)
        .chain(present.iter().chain(&fillers).copied())
        .collect();
    let mut seating =
        checked_seating(evening.terms.format, &at_hand, tables, sitting_out.as_deref())?;
    if sitting_out.is_none() {
        seating.sitting_out.retain(|entrant| present.contains(entrant));
    }
    seating.sitting_out.retain(|entrant| !fillers.contains(entrant));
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
        return Err(Error::invalid("/tables", text!("tables-none")));
    }
    let mut seating = Seating::by_hand(format, at_hand, tables).map_err(|fault| match fault {
        Misseated::WrongSize { table } => {
            let text = text!("table-size", needed = format.entrants_per_table());
            Error::invalid(format!("/tables/{table}"), text)
        }
        Misseated::NotPresent { table, seat, entrant } => {
            Error::invalid(format!("/tables/{table}/{seat}"), absent(entrant))
        }
        Misseated::Twice { table, seat, entrant } => {
            Error::invalid(format!("/tables/{table}/{seat}"), twice(entrant))
        }
    })?;
    let Some(named) = sitting_out else { return Ok(seating) };
    let mut unseated: BTreeSet<_> = seating.sitting_out.iter().copied().collect();
    if let Some(index) = named.iter().position(|entrant| !unseated.remove(entrant)) {
        let entrant = named[index];
        let text = if at_hand.contains(&entrant) { twice(entrant) } else { absent(entrant) };
        return Err(Error::invalid(format!("/sitting_out/{index}"), text));
    }
    seating.sitting_out.retain(|entrant| !unseated.contains(entrant));
    Ok(seating)
}
