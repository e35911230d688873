//! The entrants that a stage takes from earlier ones. They follow those results whenever the stage
//! is read, until its first draw.

use std::collections::{BTreeSet, HashSet};
use std::ops::Not;

use db::tournaments::TournamentId;
use db::tournaments::entrants::{Entrant, Qualification};
use db::{Connection, PlayerId};
use rules::text;
use serde::{Deserialize, Serialize};
use tournament::{Finisher, LevelAtTheCut, Quota, Selection, Standing};
use utoipa::ToSchema;

use super::entrants::MOST_ENTRANTS;
use super::evening::{Evening, TournamentStatus};
use super::terms::MOST_SESSIONS;
use crate::{Error, Result};

pub(super) const MOST_STAGES: usize = 60;

/// Who goes on from an earlier tournament: by `places`, `count` or `percent`, or else everyone.
/// Whoever is in already, has withdrawn or is disqualified is passed over for the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentSource)]
pub struct Source {
    pub tournament: TournamentId,
    /// The first and the last place, in each pool.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(min_items = 2, max_items = 2, example = json!([1, 2]))]
    places: Option<Vec<u32>>,
    /// The best so many of each pool.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1)]
    count: Option<u32>,
    /// The best so many in a hundred of each pool, rounded up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 100)]
    percent: Option<u32>,
    /// Of all pools together, and not of each.
    #[serde(
        default,
        deserialize_with = "rules::json::or_left_out",
        skip_serializing_if = "Not::not"
    )]
    pub overall: bool,
    /// So many more: the best of those who come next in their pools.
    #[serde(skip_serializing_if = "Option::is_none")]
    best_of_next: Option<u32>,
}

impl Source {
    pub fn places_of(tournament: TournamentId, first: u32, last: u32) -> Self {
        let (count, percent, overall, best_of_next) = Default::default();
        Self { tournament, places: Some(vec![first, last]), count, percent, overall, best_of_next }
    }

    /// `None` where it makes no sense.
    fn selection(&self) -> Option<Selection> {
        let quota = match (self.places.as_deref().unwrap_or_default(), self.count, self.percent) {
            ([], None, None) => Quota::Percent(100),
            (&[first @ 1..=u32::MAX, last], None, None) if first <= last => {
                Quota::Places(first as usize, last as usize)
            }
            ([], Some(count @ 1..), None) => Quota::Places(1, count as usize),
            ([], None, Some(percent @ 1..=100)) => Quota::Percent(percent as usize),
            _ => return None,
        };
        let best_of_next = self.best_of_next.unwrap_or(0) as usize;
        Some(Selection { quota, overall: self.overall, best_of_next })
    }
}

pub(super) fn check_quotas(sources: &[Source]) -> Result<()> {
    if sources.len() >= MOST_STAGES {
        return Err(Error::invalid("/entrants_from", text!("stages-too-many", most = MOST_STAGES)));
    }
    match sources.iter().position(|source| source.selection().is_none()) {
        Some(index) => Err(Error::invalid(format!("/entrants_from/{index}"), text!("stage-quota"))),
        None => Ok(()),
    }
}

/// An earlier stage that has not said yet who goes on.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = TournamentWait)]
pub struct Wait {
    tournament: TournamentId,
    name: String,
    /// It has finished, and these two are level where only one goes on. Enter a `lot` for them there.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    level: Vec<String>,
}

impl Wait {
    fn on(stage: &Evening, level: Vec<String>) -> Self {
        Self { tournament: stage.row.id, name: stage.row.name.clone(), level }
    }

    pub(super) fn refusal(&self) -> Error {
        let name = self.name.as_str();
        match &self.level[..] {
            [one, other] => Error::conflict(
                "level_at_the_cut",
                text!("stage-level", name = name, one = one.as_str(), other = other.as_str()),
            ),
            _ => Error::conflict("stage_not_ready", text!("stage-not-ready", name = name)),
        }
    }
}

fn ids(entrant: &Entrant) -> impl Iterator<Item = PlayerId> {
    entrant.players.iter().map(|player| player.id)
}

pub(super) fn finisher<Who>(who: Who, standing: &Standing) -> Finisher<Who> {
    Finisher { who, pool: standing.pool, rank: standing.rank, overall_rank: standing.overall_rank }
}

impl Evening {
    pub(super) fn follows_earlier_stages(&self) -> bool {
        self.sessions.is_empty() && !self.terms.entrants_from.is_empty()
    }

    /// Those who were taken in before keep their start numbers and marks, if they still qualify.
    /// The stage of `entrants_not_in` is read without its own, so that two cannot wait for each other.
    pub(super) fn take_in_qualifiers(
        &mut self,
        connection: &mut Connection,
        minds_other_stage: bool,
    ) -> Result<()> {
        if !self.follows_earlier_stages() {
            return Ok(());
        }
        let mut qualifiers = self.qualifiers(connection)?;
        if let Some(other) = self.terms.entrants_not_in.filter(|_| minds_other_stage)
            && let Some(mut other) = Self::find(connection, self.row.club_id, other)?
        {
            other.take_in_qualifiers(connection, false)?;
            let elsewhere: HashSet<_> = other.entrants.iter().flat_map(ids).collect();
            qualifiers.retain(|one| !ids(one).any(|id| elsewhere.contains(&id)));
            self.wait = self.wait.take().or(other.wait);
        }
        let is_stored = self.entrants.iter().any(|entrant| entrant.marks.qualified.is_some());
        let before = is_stored.then(|| self.league_length());
        let is_fined =
            |number: u32| self.penalties.iter().any(|it| it.entrant.cast_unsigned() == number);
        self.entrants.retain(|known| {
            known.marks.qualified.is_none()
                || is_fined(known.number)
                || qualifiers.iter().any(|one| ids(one).eq(ids(known)))
        });
        for (seed, mut one) in (1..).zip(qualifiers) {
            one.marks.qualified = one.marks.qualified.map(|from| Qualification { seed, ..from });
            let number = self.entrants.last().map_or(1, |last| last.number + 1);
            let has_room = self.entrants.len() < MOST_ENTRANTS;
            match self
                .entrants
                .iter_mut()
                .find(|known| ids(known).any(|id| ids(&one).any(|it| it == id)))
            {
                Some(known) => known.marks.qualified = one.marks.qualified,
                None => self.entrants.extend(has_room.then_some(Entrant { number, ..one })),
            }
        }
        self.arrange();
        if self.terms.league && Some(self.league_length()) != before {
            self.terms.planned_sessions = self.league_length().min(MOST_SESSIONS);
        }
        Ok(())
    }

    /// The strongest first. It notes the first stage that has not given its answer.
    fn qualifiers(&mut self, connection: &mut Connection) -> Result<Vec<Entrant>> {
        let by_hand = self.entrants.iter().filter(|entrant| entrant.marks.qualified.is_none());
        let mut players_in: HashSet<_> = by_hand.flat_map(ids).collect();
        let (mut qualifiers, mut waits) = (Vec::new(), Vec::new());
        for (index, source) in (0..).zip(&self.terms.entrants_from) {
            let stage = Self::find(connection, self.row.club_id, source.tournament)?;
            let size = self.terms.format.players_per_entrant();
            let stage = stage.filter(|stage| stage.terms.format.players_per_entrant() == size);
            let Some((stage, selection)) = stage.zip(source.selection()) else { continue };
            if stage.status() != TournamentStatus::Finished {
                waits.push(Wait::on(&stage, Vec::new()));
                continue;
            }
            let those = |are: &dyn Fn(&Entrant) -> bool| -> BTreeSet<_> {
                stage.entrants.iter().filter(|one| are(one)).map(|one| one.number).collect()
            };
            let (active, mut standings) =
                (those(&|one| one.marks.status.is_active()), stage.standings());
            standings
                .retain(|standing| active.contains(&standing.entrant) && !standing.stayed_away);
            let finishers: Vec<_> = standings.iter().map(|it| finisher(it.entrant, it)).collect();
            let already_in = those(&|one| ids(one).any(|id| players_in.contains(&id)));
            let chosen =
                selection.choose(&finishers, &already_in).unwrap_or_else(|LevelAtTheCut(two)| {
                    let names = |one: &Entrant| {
                        one.players
                            .iter()
                            .map(|it| it.name.as_str())
                            .collect::<Vec<_>>()
                            .join(" & ")
                    };
                    let two = two.iter().filter_map(|one| stage.entrant(one.who));
                    waits.push(Wait::on(&stage, two.map(names).collect()));
                    Vec::new()
                });
            for (place, &Finisher { who, pool, .. }) in chosen {
                let Some(earlier) = stage.entrant(who) else { continue };
                let mut entrant = Entrant::new(0, earlier.players.clone());
                let place = place as u32;
                entrant.marks.qualified =
                    Some(Qualification { source: index, pool, place, seed: 0 });
                entrant.marks.table = earlier.marks.table;
                players_in.extend(ids(earlier));
                qualifiers.push(entrant);
            }
        }
        self.wait = waits.into_iter().next();
        qualifiers.sort_by_key(|entrant| entrant.marks.qualified.map(|from| from.place));
        Ok(qualifiers)
    }
}
