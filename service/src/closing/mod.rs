//! Closing stores the table: an evening's ranking, and a season's standings with the rankings of
//! its evenings. What is shown of something closed is what was stored.
//!
//! It changes in one way only. An officer whose act bears on it is refused with `table_closed`, and
//! sends the act again with `Change-Closed: true`. The table is then stored anew, and the act is
//! listed with the ranks that it has moved. Every such act ends in [`follow`].

pub mod archive;
pub mod seasons;

use std::collections::{BTreeMap, HashMap, HashSet};

use db::closed_tables::{self, Closing, ClosingId, Reach};
use db::tournaments::TournamentId;
use db::{ClubId, Connection, PlayerId};
use rules::text;

use crate::clubs::acts::{ActKind, Deed, MOST_LISTED, Move};
use crate::clubs::identity::{self, PlayerMerge};
use crate::clubs::players::ClubPlayer;
use crate::clubs::{self, ClubRight, Period};
use crate::store::Transaction;
use crate::tournaments::closing::store_ranking;
use crate::tournaments::evening::Evening;
use crate::{Error, LoadedMatch, Result};

const MOST_NAMED: usize = 3;

/// The closed tables that an act bears on.
#[derive(Default)]
pub(crate) struct Affected {
    closings: BTreeMap<ClosingId, Closing>,
    rankings: Vec<TournamentId>,
}

/// Refuses an act that would change a closed table, unless an officer has confirmed that. It only reads.
pub(crate) fn warn(transaction: &mut Transaction, club: ClubId, reach: Reach) -> Result<Affected> {
    let affected = Affected::by(transaction.connection, club, reach)?;
    let names = affected.closings.values().map(|closing| closing.name.as_str());
    let mut named: Vec<_> = names.take(MOST_NAMED).collect();
    let Some(&first) = named.first() else { return Ok(affected) };
    let role = db::clubs::role(transaction.connection, club, transaction.account)?;
    if !role.is_some_and(|role| ClubRight::Decide.is_held_by(role)) {
        return Err(Error::forbidden(text!("match-closed", name = first)));
    }
    if !transaction.changes_closed {
        named.extend((affected.closings.len() > MOST_NAMED).then_some("…"));
        return Err(Error::conflict(
            "table_closed",
            text!("table-closed", names = named.join(", ")),
        ));
    }
    Ok(affected)
}

/// For the end of an act's write, which a refusal undoes.
pub(crate) fn follow(
    transaction: &mut Transaction,
    club: ClubId,
    reach: Reach,
    deed: Deed,
) -> Result<()> {
    let affected = transaction.beside_the_ledgers(|it| warn(it, club, reach))?;
    affected.store_again(transaction, club, deed)
}

/// [`follow`] for a match that is new or has changed.
pub(crate) fn follow_match(
    transaction: &mut Transaction,
    before: Option<&LoadedMatch>,
    after: &LoadedMatch,
) -> Result<()> {
    let Some(club) = after.row.club_id else { return Ok(()) };
    let result = |of: &LoadedMatch| Some((of.row.played_at, clubs::outcome(of)?));
    let results =
        [before.filter(|before| before.row.club_id.is_some()).and_then(result), result(after)];
    let mut reach = Reach::default();
    if results[0] != results[1] {
        reach.times.extend(results.iter().flatten().map(|(played_at, _)| *played_at));
    }
    if after.row.club_owned && before.is_some_and(|before| ranks_otherwise(before, after)) {
        let held =
            |it: &mut Transaction| closed_tables::held_tournament_of(it.connection, after.row.id);
        reach.tournaments.extend(transaction.beside_the_ledgers(held)?);
    }
    follow(
        transaction,
        club,
        reach,
        Deed { r#match: Some(after.row.id), ..Deed::new(ActKind::Correction) },
    )
}

/// Whether a tournament would make something else of the match than before.
fn ranks_otherwise(before: &LoadedMatch, after: &LoadedMatch) -> bool {
    let (was, is) = (&before.row.projection, &after.row.projection);
    (&was.status, &was.totals, was.winner) != (&is.status, &is.totals, is.winner)
        || (was.all_tricks.is_some() && was.all_tricks != is.all_tricks)
}

pub fn merge_players(
    transaction: &mut Transaction,
    club: ClubId,
    id: PlayerId,
    merge: PlayerMerge,
) -> Result<ClubPlayer> {
    clubs::open_club(transaction, club, ClubRight::Keep)?;
    let going = db::players::find(transaction.connection, id)?.map_or(id, |player| player.id);
    let reach = Reach::of_player(transaction.connection, going)?;
    let staying = identity::merge(transaction, club, id, merge)?;
    if staying.id != going {
        follow(
            transaction,
            club,
            reach,
            Deed { players: vec![staying.id], ..Deed::new(ActKind::Merge) },
        )?;
    }
    Ok(staying)
}

/// Who stands where in a table, the best first.
type Ranks = Vec<(Vec<PlayerId>, usize)>;

fn moves(before: &Ranks, after: &Ranks) -> Vec<Move> {
    let mut earlier: HashMap<_, _> =
        before.iter().map(|(players, rank)| (players, *rank)).collect();
    let mut moves = Vec::new();
    for (players, rank) in after {
        moves.push(Move {
            players: players.clone(),
            from: earlier.remove(players),
            to: Some(*rank),
        });
    }
    let gone = before.iter().filter(|(players, _)| earlier.contains_key(players));
    moves.extend(gone.map(|(players, rank)| Move {
        players: players.clone(),
        from: Some(*rank),
        to: None,
    }));
    moves.into_iter().filter(|one| one.from != one.to).take(MOST_LISTED).collect()
}

fn ranks(evening: &Evening) -> Ranks {
    let players =
        |number| Some(evening.entrant(number)?.players.iter().map(|one| one.id).collect());
    evening
        .standings()
        .iter()
        .filter_map(|row| Some((players(row.entrant)?, row.overall_rank)))
        .collect()
}

impl Affected {
    fn by(
        connection: &mut Connection,
        club: ClubId,
        Reach { mut times, tournaments, days }: Reach,
    ) -> Result<Self> {
        let mut affected = Self::default();
        if !tournaments.is_empty() {
            let reached: HashSet<_> = tournaments.into_iter().collect();
            for (tournament, closing) in closed_tables::holders(connection, club)? {
                if reached.contains(&tournament) {
                    affected.rankings.push(tournament);
                    affected.closings.insert(closing.id, closing);
                }
            }
            affected.rankings.sort_unstable();
            affected.rankings.dedup();
        }
        let seasons = if times.is_empty() && days.is_empty() {
            Vec::new()
        } else {
            db::closing::seasons(connection, club)?
        };
        if !seasons.is_empty()
            && let Some(club) = db::clubs::find(connection, club)?
        {
            times.sort_unstable();
            for (season, _) in &seasons {
                let period = Period::of_season(&club, season);
                let first = times.get(times.partition_point(|time| *time < period.bounds().0));
                let its_days = season.first_day..=season.last_day;
                if first.is_some_and(|time| period.holds(*time))
                    || days.iter().any(|day| its_days.contains(day))
                {
                    affected.closings.insert(ClosingId(season.id.0), season.into());
                }
            }
        }
        Ok(affected)
    }

    pub fn store_again(
        self,
        transaction: &mut Transaction,
        club: ClubId,
        mut deed: Deed,
    ) -> Result<()> {
        if self.closings.is_empty() || !transaction.needs_the_writer() {
            return Ok(());
        }
        let connection = &mut *transaction.connection;
        let mut moved = HashMap::new();
        // A ranking's rows are start numbers, which a merge leaves alone and a take-back removes.
        for id in self.rankings.into_iter().filter(|_| deed.kind == ActKind::Correction) {
            let Some(row) = db::tournaments::find(connection, id)? else { continue };
            let mut evening = Evening::read_alone(connection, row)?;
            let before = ranks(&evening);
            evening.afterwards.held = None;
            store_ranking(connection, id, &evening.standings())?;
            moved.insert(ClosingId(id.0), moves(&before, &ranks(&evening)));
        }
        for closing in self.closings.values() {
            let mut moves = match closing.season_id {
                Some(season) => {
                    let [before, after] = seasons::store_again(connection, club, season)?;
                    moves(&before, &after)
                }
                None => moved.remove(&closing.id).unwrap_or_default(),
            };
            // The row that a merge removes would be shown under the name of the one that stays.
            moves.retain(|one| one.to.is_some() || deed.kind != ActKind::Merge);
            deed.tables.push((closing.into(), moves));
        }
        deed.tables.truncate(MOST_LISTED);
        deed.note(transaction, club)
    }
}
