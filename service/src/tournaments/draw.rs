//! From an organiser's request to a seating.

use std::collections::BTreeSet;

use db::Day;
use db::tournaments::entrants::Entrant;
use db::tournaments::sessions::{DrawMethod, Session};
use rules::text;
use serde::Deserialize;
use tournament::{Draw, Format, KnockoutDraw, Method, Misseated, Seating};
use utoipa::ToSchema;

use super::entrants::checked_league_length;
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
    /// Its `rounds` or its `target`. Default: as the tournament has it.
    pub(super) length: Option<u32>,
    /// Default: by `hand` with `tables`, otherwise as the tournament is drawn.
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
    /// Those who keep a table, with its number.
    kept: Vec<(u32, usize)>,
}

#[derive(PartialEq)]
enum Way {
    Given(Seating),
    /// Each pool by itself: who is present, and its sessions so far.
    Drawn {
        format: Format,
        pools: Vec<(Vec<u32>, Vec<Seating>)>,
        method: Method,
    },
}

impl Plan {
    /// With hundreds of entrants it takes tenths of a second.
    pub fn seating(&self) -> Seating {
        let kept: &Vec<_> = &self.kept.iter().map(|(entrant, _)| *entrant).collect();
        let seed = self.seed.unwrap_or_default().into();
        let mut seating = match &self.way {
            Way::Given(seating) => seating.clone(),
            &Way::Drawn { format, ref pools, method } => (pools.iter())
                .map(|(present, earlier)| {
                    Draw { format, present, earlier, kept, method, seed }.seat()
                })
                .collect(),
        };
        if self.method != DrawMethod::Hand {
            seating.keep_tables(&self.kept);
        }
        seating
    }
}

impl SessionDraw {
    fn method(&self, evening: &Evening) -> DrawMethod {
        use DrawMethod::{Hand, Knockout, League, Lot, Ranking, Standing};
        match (self.method, evening.terms.draw) {
            (Some(asked), _) => asked,
            _ if self.tables.is_some() => Hand,
            _ if evening.terms.knockout.is_some() => Knockout,
            _ if evening.terms.league => League,
            (_, Some(Standing | Ranking)) if evening.sessions.is_empty() => Lot,
            (_, usual) => usual.unwrap_or(Lot),
        }
    }

    /// Gives a draw that has none a seed that is short enough to be read out in the room.
    pub(super) fn with_seed(self) -> Self {
        let is_by_hand = self.method.map_or(self.tables.is_some(), |it| it == DrawMethod::Hand);
        let random = (!is_by_hand).then(|| rand::random_range(..1_000_000));
        Self { seed: self.seed.or(random), ..self }
    }

    /// For the session after those of `evening`.
    pub(super) fn plan(self, evening: &Evening, replaced: Option<&Session>) -> Result<Plan> {
        let next = evening.drawn() + 1;
        if self.number.is_some_and(|number| number != next) {
            let text = text!("session-not-next", next = next);
            return Err(Error::conflict("session_not_next", text).at("/number"));
        }
        evening.terms.check_length(self.length, "/length")?;
        let method = self.method(evening);
        let is_knockout = evening.terms.knockout.is_some();
        if method != DrawMethod::Hand && is_knockout != (method == DrawMethod::Knockout) {
            return Err(Error::invalid("/method", text!("draw-does-not-fit")));
        }
        let misfit = |pointer| Err(Error::invalid(pointer, text!("draw-fields")));
        let way = match (method, self.seed, self.tables, self.sitting_out) {
            (DrawMethod::League, ..) => Way::Given(scheduled(evening)?),
            (DrawMethod::Hand, None, Some(tables), sitting_out) => {
                Way::Given(by_hand(evening, replaced, tables, sitting_out)?)
            }
            (DrawMethod::Hand, Some(_), ..) => return misfit("/seed"),
            (DrawMethod::Hand, ..) | (_, _, Some(_), _) => return misfit("/tables"),
            (.., Some(_)) => return misfit("/sitting_out"),
            (_, Some(seed), ..) if seed > LARGEST_SEED => {
                return Err(Error::invalid("/seed", text!("seed-range", most = LARGEST_SEED)));
            }
            (DrawMethod::Knockout, seed, ..) => Way::Given(next_round(evening, seed)?),
            _ => drawn(evening, method)?,
        };
        let uses_lot = match (method, evening.terms.knockout.map(|rules| rules.draw)) {
            (_, Some(KnockoutDraw::Lot)) => next == 1,
            (_, Some(draw)) => draw == KnockoutDraw::LotEachRound,
            (method, None) => matches!(method, DrawMethod::Lot | DrawMethod::Standing),
        };
        let keeps = |one: &Entrant| Some((one.number, one.marks.table? as usize));
        let kept = evening.entrants.iter().filter_map(keeps).collect();
        Ok(Plan { method, seed: self.seed.filter(|_| uses_lot), way, kept })
    }
}

/// The fillers, or all the others.
fn present(evening: &Evening, fillers: bool) -> Vec<u32> {
    let present =
        evening.entrants.iter().filter(|one| one.is_in_the_draw() && one.filler == fillers);
    present.map(|entrant| entrant.number).collect()
}

fn still_playing(evening: &Evening) -> Error {
    Error::conflict(
        "tables_playing",
        text!("tables-still-playing", tables = evening.tables_playing()),
    )
}

fn too_few(evening: &Evening, needed: usize, present: usize) -> Error {
    let text = match evening.terms.pools {
        Some(_) => text!("pool-too-small", needed = needed, present = present),
        None => text!("entrants-too-few", needed = needed, present = present),
    };
    Error::conflict("too_few_entrants", text)
}

fn scheduled(evening: &Evening) -> Result<Seating> {
    if !evening.terms.league {
        return Err(Error::invalid("/method", text!("not-a-league")));
    }
    checked_league_length(evening)?;
    let pools = evening.league_pools();
    match pools.iter().map(Vec::len).min().unwrap_or(0) {
        few @ ..2 => Err(too_few(evening, 2, few)),
        _ => Ok(tournament::pools_session(&pools, evening.drawn() as usize + 1)),
    }
}

fn next_round(evening: &Evening, seed: Option<u32>) -> Result<Seating> {
    let next =
        evening.knockout().and_then(|knockout| knockout.next_round(seed.unwrap_or(0).into()));
    match next.ok_or_else(|| still_playing(evening))? {
        seating if seating.tables.is_empty() => {
            Err(too_few(evening, 2, present(evening, false).len()))
        }
        seating => Ok(seating),
    }
}

fn drawn(evening: &Evening, method: DrawMethod) -> Result<Way> {
    let (format, sessions_left) =
        (evening.terms.format, evening.terms.planned_sessions - evening.drawn());
    let (size, mut fillers) = (format.entrants_per_table(), present(evening, true));
    let mut present = present(evening, false);
    let method = match method {
        DrawMethod::Standing => Method::Standing,
        DrawMethod::Ranking => Method::Ranking,
        DrawMethod::Rotation if size == 2 => Method::Rotation,
        DrawMethod::Rotation => {
            return Err(Error::invalid("/method", text!("needs-tables-of-two")));
        }
        _ => Method::Lot { sessions_left: sessions_left as usize },
    };
    if matches!(method, Method::Standing | Method::Ranking) {
        if evening.tables_playing() > 0 {
            return Err(still_playing(evening));
        }
        let ranked = evening.standings().into_iter().map(|standing| standing.entrant);
        present = ranked.filter(|entrant| present.contains(entrant)).collect();
    }
    let mut pools = Vec::new();
    for mut present in evening.by_pool(&present) {
        // Fillers play only where they complete the last table.
        let short = present.len().next_multiple_of(size) - present.len();
        let regulars = present.len();
        present.extend(fillers.drain(..if fillers.len() < short { 0 } else { short }));
        if present.len() < size {
            return Err(too_few(evening, size, regulars));
        }
        let pool = evening.pools.get(&present[0]);
        let is_own = |table: &Vec<u32>| table.iter().any(|one| evening.pools.get(one) == pool);
        let seating = |session: &Session| Seating {
            tables: evening
                .meetings(session)
                .map(|it| it.first().entrants.clone())
                .filter(is_own)
                .collect(),
            sitting_out: session.sitting_out.clone(),
        };
        pools.push((present, evening.sessions.iter().map(seating).collect()));
    }
    Ok(Way::Drawn { format, pools, method })
}

fn by_hand(
    evening: &Evening,
    replaced: Option<&Session>,
    tables: Vec<Vec<u32>>,
    sitting_out: Option<Vec<u32>>,
) -> Result<Seating> {
    let (fillers, mut present) = (present(evening, true), present(evening, false));
    // Those who may meet each other.
    let groups = match evening.knockout() {
        Some(_) if evening.tables_playing() > 0 => return Err(still_playing(evening)),
        Some(knockout) => knockout.still_playing(),
        None => evening.by_pool(&evening.ranked().map(|one| one.number).collect::<Vec<_>>()),
    };
    // Whoever leaves after this session is still in it.
    let at_hand: Vec<_> = replaced
        .into_iter()
        .flat_map(everyone_in)
        .chain(present.iter().chain(&fillers).copied())
        .collect();
    // In a knock-out, whoever is at no table has a bye, even if the request forgot to list them.
    let is_knockout = evening.terms.knockout.is_some();
    let sitting_out = sitting_out.filter(|_| !is_knockout);
    let mut seating =
        checked_seating(evening.terms.format, &at_hand, tables, sitting_out.as_deref())?;
    let fits = |table: &Vec<u32>, group: &Vec<u32>| {
        table.iter().all(|one| {
            group.contains(one)
                || (!is_knockout && evening.entrant(*one).is_some_and(|it| it.filler))
        })
    };
    if let Some(at) =
        seating.tables.iter().position(|table| !groups.iter().any(|it| fits(table, it)))
    {
        let text = text!(if is_knockout { "table-outside-round" } else { "table-across-pools" });
        return Err(Error::invalid(format!("/tables/{at}"), text));
    }
    present.retain(|entrant| groups.iter().any(|group| group.contains(entrant)));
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
