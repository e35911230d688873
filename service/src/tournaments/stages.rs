//! Tournaments that hand entrants on to each other, as one event.

use std::collections::{BTreeMap, BTreeSet};

use db::tournaments::{self, Tournament, TournamentId};
use db::{ClubId, Connection, PlayerId};
use rules::text;
use rules::text::Wording;
use serde::Serialize;
use tournament::{EventPlace, Finisher, StageResult, Standing};
use utoipa::ToSchema;

use super::evening::{Evening, TournamentStatus, terms_of};
use super::qualifying::{MOST_STAGES, finisher};
use super::terms::Terms;
use crate::clubs::ClubRight;
use crate::clubs::players::PlayerName;
use crate::store::Transaction;
use crate::{Error, Result};

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentStage)]
pub struct Stage {
    pub id: TournamentId,
    pub name: String,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentStages {
    /// Each after those that it takes entrants from. A tournament on its own is one stage.
    pub items: Vec<Stage>,
    /// Every stage is closed, and no dispute is open.
    #[serde(rename = "final")]
    is_final: bool,
    /// How the ranking is worked out.
    rule: String,
    /// Over all stages that have been drawn, best first.
    pub ranking: Vec<EventStanding>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = TournamentEventStanding)]
pub struct EventStanding {
    pub rank: usize,
    pub players: Vec<PlayerName>,
    /// The stage that decided it: a position in `items`, from 0.
    pub stage: usize,
}

/// For each later stage of a club, the tournaments that it takes entrants from.
struct Links(BTreeMap<TournamentId, Vec<TournamentId>>);

impl Links {
    fn of(connection: &mut Connection, club: ClubId) -> Result<Self> {
        let link = |row: Tournament| {
            Ok((row.id, terms_of(&row)?.entrants_from.iter().map(|from| from.tournament).collect()))
        };
        let stages = tournaments::later_stages(connection, club)?;
        stages.into_iter().map(link).collect::<Result<_>>().map(Self)
    }

    /// All that are linked with this one, in the order of their creation.
    fn event_of(&self, id: TournamentId) -> BTreeSet<TournamentId> {
        let (mut event, mut new) = (BTreeSet::new(), vec![id]);
        while let Some(id) = new.pop().filter(|_| event.len() <= MOST_STAGES) {
            if event.insert(id) {
                new.extend(self.0.get(&id).into_iter().flatten());
                new.extend(self.0.iter().filter(|(_, from)| from.contains(&id)).map(|(to, _)| to));
            }
        }
        event
    }

    /// Each after its sources. Those that wait for each other in a circle are left out.
    fn in_order(&self, mut event: BTreeSet<TournamentId>) -> Vec<TournamentId> {
        let mut order = Vec::new();
        while let Some(next) = event
            .iter()
            .copied()
            .find(|id| self.0.get(id).into_iter().flatten().all(|source| !event.contains(source)))
        {
            event.remove(&next);
            order.push(next);
        }
        order
    }
}

/// The stages of the tournament's event, itself among them.
pub(super) fn rows(connection: &mut Connection, of: &Tournament) -> Result<Vec<Tournament>> {
    let (links, mut rows) = (Links::of(connection, of.club_id)?, Vec::new());
    for id in links.in_order(links.event_of(of.id)) {
        rows.extend(tournaments::find(connection, id)?.filter(|row| row.club_id == of.club_id));
    }
    Ok(if rows.iter().any(|row| row.id == of.id) { rows } else { vec![of.clone()] })
}

/// Refuses sources that are not the club's, do not fit, or come later themselves.
pub(super) fn check_sources(
    connection: &mut Connection,
    (club, id): (ClubId, TournamentId),
    terms: &Terms,
) -> Result<()> {
    let sources = terms.entrants_from.iter().map(|source| source.tournament);
    let pointers = (0..).map(|index| format!("/entrants_from/{index}/tournament"));
    let other = terms.entrants_not_in.map(|other| ("/entrants_not_in".into(), other));
    for (pointer, source) in pointers.zip(sources.clone()).chain(other) {
        let row = tournaments::find(connection, source)?;
        let row = row.filter(|row| row.club_id == club && row.id != id);
        let row = row.ok_or_else(|| Error::invalid(&pointer, text!("no-such-tournament")))?;
        if terms_of(&row)?.format.players_per_entrant() != terms.format.players_per_entrant() {
            return Err(Error::invalid(pointer, text!("stage-other-format", name = row.name)));
        }
    }
    if terms.entrants_from.is_empty() {
        return Ok(());
    }
    let mut links = Links::of(connection, club)?;
    links.0.insert(id, sources.collect());
    let event = links.event_of(id);
    let text = match event.len() {
        count if count > MOST_STAGES => text!("stages-too-many", most = MOST_STAGES),
        count if links.in_order(event).len() < count => text!("stages-in-a-circle"),
        _ => return Ok(()),
    };
    Err(Error::invalid("/entrants_from", text))
}

pub(super) struct Event(pub Vec<Evening>);

impl Event {
    pub fn of(connection: &mut Connection, stage: &Tournament) -> Result<Self> {
        let rows = rows(connection, stage)?.into_iter();
        rows.map(|row| Evening::read_alone(connection, row)).collect::<Result<_>>().map(Self)
    }

    /// By the players' ids, in rising order.
    pub fn ranking(&self) -> Vec<EventPlace<Vec<PlayerId>>> {
        let result = |stage: &Evening| {
            let standings = if stage.sessions.is_empty() { Vec::new() } else { stage.standings() };
            // Where people go on by their rank among all pools, the list follows that rank too.
            let mut sources = self.0.iter().flat_map(|later| &later.terms.entrants_from);
            let overall = sources.any(|from| from.overall && from.tournament == stage.row.id);
            let listed = |it: &Standing| Finisher {
                rank: if overall { it.overall_rank } else { it.rank },
                ..finisher(stage.player_ids(it.entrant), it)
            };
            let withdrawn = stage.entrants.iter().filter(|one| !one.marks.status.is_active());
            let struck_off = standings.iter().filter(|one| one.struck_off);
            StageResult {
                is_later: !stage.terms.entrants_from.is_empty(),
                finishers: standings.iter().map(listed).collect(),
                withdrawn: withdrawn.map(|one| stage.player_ids(one.number)).collect(),
                struck_off: struck_off.map(|one| stage.player_ids(one.entrant)).collect(),
            }
        };
        tournament::event_ranking(&self.0.iter().map(result).collect::<Vec<_>>())
    }

    /// The first stage that is being played, or else the one that has decided the first place.
    pub fn current(mut self) -> Option<Evening> {
        let playing = self.0.iter().position(|stage| stage.status() == TournamentStatus::Playing);
        let at = playing.or_else(|| Some(self.ranking().first()?.stage))?;
        Some(self.0.swap_remove(at))
    }
}

pub fn get(
    transaction: &mut Transaction,
    id: TournamentId,
    wording: Wording,
) -> Result<TournamentStages> {
    let row = Evening::open(transaction, id, ClubRight::Belong)?.row;
    let event = Event::of(transaction.connection, &row)?;
    let shown = |EventPlace { rank, who, stage, .. }: EventPlace<Vec<PlayerId>>| {
        let mut entrants = event.0[stage].entrants.iter();
        let entrant = entrants.find(|one| one.players.iter().all(|it| who.contains(&it.id)))?;
        Some(EventStanding {
            rank,
            players: entrant.players.iter().map(Into::into).collect(),
            stage,
        })
    };
    Ok(TournamentStages {
        items: event.0.iter().map(|stage| Stage::from(&stage.row)).collect(),
        is_final: event.0.iter().all(Evening::is_final),
        rule: wording.say(&text!("ranked-event")),
        ranking: event.ranking().into_iter().filter_map(shown).collect(),
    })
}

impl From<&Tournament> for Stage {
    fn from(row: &Tournament) -> Self {
        Self { id: row.id, name: row.name.clone() }
    }
}
