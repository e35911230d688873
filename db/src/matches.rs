//! Matches, each with what its ledger currently adds up to.

use diesel::prelude::*;

use crate::engine::prepared::Update;
use crate::jobs::{self, Job};
use crate::schema::{match_grants, match_places, match_seats, matches};
use crate::{AccountId, ClubId, Connection, Json, Notice, PlayerId, Result, Time};

id!(MatchId);

const TOUCHED_AT_A_TIME: usize = 200;

#[derive(Clone, Debug, Queryable, Selectable, Insertable)]
#[diesel(table_name = matches, treat_none_as_default_value = false)]
pub struct Match {
    pub id: MatchId,
    pub club_id: Option<ClubId>,
    pub game: String,
    pub played_at: Time,
    pub created_at: Time,
    pub created_by: AccountId,
    /// Of the request that created it, to tell a retry from another match under the same id.
    pub request_hash: String,
    /// An import or a tournament's table, which no member has opened for themselves.
    pub club_owned: bool,
    /// Rises whenever anything that the match shows has changed.
    pub revision: i64,
    #[diesel(embed)]
    pub projection: Projection,
}

/// What follows from the ledger, stored so that lists need no replay.
#[derive(Clone, Debug, PartialEq, Eq, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = matches, treat_none_as_default_value = false, treat_none_as_null = true)]
pub struct Projection {
    pub version: i64,
    pub status: String,
    pub totals: Json<Vec<i32>>,
    pub winner: Option<i32>,
    pub next_round: i32,
    pub disputed: bool,
    /// By side, the deals with all tricks. `None` where a release wrote it that did not count them.
    pub all_tricks: Option<Json<Vec<u32>>>,
}

/// Tells a new version of a match from every other. Its place among the changes is given to it when
/// it is stored.
pub fn revision_after(last: i64) -> i64 {
    crate::engine::revision::after(last)
}

pub(crate) fn insert(connection: &mut Connection, row: &Match) -> Result<()> {
    query!(connection => diesel::insert_into(matches::table).values(row).execute(connection))?;
    let changes = match_places::committed_revision.eq(connection.next_revision()?).as_changeset();
    let update = Update { table: "matches", changes, filter: matches::id.eq(row.id) };
    query!(connection => update.execute(connection)).map(drop)
}

/// Stores the match's projection and revision.
pub(crate) fn update(connection: &mut Connection, row: &Match) -> Result<()> {
    let place = match_places::committed_revision.eq(connection.next_revision()?).as_changeset();
    let changes = ((&row.projection, matches::revision.eq(row.revision)).as_changeset(), place);
    let update = Update { table: "matches", changes, filter: matches::id.eq(row.id) };
    query!(connection => update.execute(connection)).map(drop)
}

/// Marks a change beside the ledger: of players, grants or free text. Caches and phones that
/// sync go by the revision.
pub fn touch(connection: &mut Connection, id: MatchId) -> Result<()> {
    let revision = connection.next_revision()?;
    connection.announce(Notice::Match(id));
    let update = diesel::update(matches::table.find(id)).set(matches::revision.eq(revision));
    query!(connection => update.execute(connection)).map(drop)
}

/// [`touch`] for every match in which the player sat: the latest at once, and the rest by a job.
pub fn touch_all_of(connection: &mut Connection, player: PlayerId) -> Result<()> {
    let mut last = None;
    if touch_some_of(connection, player, &mut last)? {
        jobs::start(connection, Job::TouchMatches { player }, &last)?;
    }
    Ok(())
}

/// Goes on backwards from the `last` one touched. Says whether any may be left.
pub fn touch_some_of(
    connection: &mut Connection,
    player: PlayerId,
    last: &mut Option<(Time, MatchId)>,
) -> Result<bool> {
    use match_seats::{match_id, played_at, player_id};
    let some: Vec<(Time, MatchId)> = query!(connection => {
        let mut seats = match_seats::table.filter(player_id.eq(player)).into_boxed();
        if let Some((time, id)) = *last {
            seats = seats.filter(played_at.le(time).and(played_at.lt(time).or(match_id.lt(id))));
        }
        let seats = seats.select((played_at, match_id)).order((played_at.desc(), match_id.desc()));
        seats.limit(TOUCHED_AT_A_TIME as i64).load(connection)
    })?;
    let revision = connection.next_revision()?;
    connection.announce(Notice::ManyMatches);
    let touched = matches::table.filter(matches::id.eq_any(some.iter().map(|(_, id)| *id)));
    let update = diesel::update(touched).set(matches::revision.eq(revision));
    query!(connection => update.execute(connection))?;
    *last = some.last().copied();
    Ok(some.len() == TOUCHED_AT_A_TIME)
}

/// Whoever calls this also calls [`touch`].
pub fn set_played_at(connection: &mut Connection, id: MatchId, time: Time) -> Result<()> {
    let row = diesel::update(matches::table.find(id)).set(matches::played_at.eq(time));
    query!(connection => row.execute(connection))?;
    let seats = match_seats::table.filter(match_seats::match_id.eq(id));
    let seats = diesel::update(seats).set(match_seats::played_at.eq(time));
    query!(connection => seats.execute(connection))?;
    let grants = match_grants::table.filter(match_grants::match_id.eq(id));
    let grants = diesel::update(grants).set(match_grants::played_at.eq(time));
    query!(connection => grants.execute(connection)).map(drop)
}

/// Whoever calls this also calls [`touch`].
pub fn set_club(connection: &mut Connection, id: MatchId, club: ClubId) -> Result<()> {
    let row = diesel::update(matches::table.find(id)).set(matches::club_id.eq(club));
    query!(connection => row.execute(connection)).map(drop)
}

pub fn find(connection: &mut Connection, id: MatchId) -> Result<Option<Match>> {
    query!(connection => {
        matches::table.find(id).select(Match::as_select()).first(connection).optional()
    })
}

pub fn revision(connection: &mut Connection, id: MatchId) -> Result<Option<i64>> {
    query!(connection => {
        matches::table.find(id).select(matches::revision).get_result(connection).optional()
    })
}

/// Walks over all matches, a page at a time.
pub fn ids_after(
    connection: &mut Connection,
    last: Option<MatchId>,
    limit: i64,
) -> Result<Vec<MatchId>> {
    query!(connection => {
        let mut ids = matches::table.select(matches::id).order(matches::id).into_boxed();
        if let Some(last) = last {
            ids = ids.filter(matches::id.gt(last));
        }
        ids.limit(limit).load(connection)
    })
}

#[derive(Clone, Copy, Debug)]
pub enum Whose {
    Account(AccountId),
    Club(ClubId),
}

#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub player: Option<PlayerId>,
    pub game: Option<String>,
    pub status: Option<String>,
    pub from: Option<Time>,
    /// Not included.
    pub until: Option<Time>,
    /// The last match of the page before.
    pub after: Option<(Time, MatchId)>,
}

/// Newest first. Pages neither skip nor repeat a match, unless its day is corrected meanwhile.
pub fn list(
    connection: &mut Connection,
    whose: Whose,
    filter: &Filter,
    limit: i64,
) -> Result<Vec<Match>> {
    // Each list sorts by the columns of its own index.
    macro_rules! page {
        ($rows:expr, $played_at:expr, $id:expr) => {
            query!(connection => {
                let rows = $rows.filter(crate::imports::Counts(matches::id));
                let mut rows = rows.select(Match::as_select()).into_boxed();
                if let Some(game) = &filter.game {
                    rows = rows.filter(matches::game.eq(game));
                }
                if let Some(status) = &filter.status {
                    rows = rows.filter(matches::status.eq(status));
                }
                if let Some(from) = filter.from {
                    rows = rows.filter($played_at.ge(from));
                }
                if let Some(until) = filter.until {
                    rows = rows.filter($played_at.lt(until));
                }
                if let Some((time, id)) = filter.after {
                    rows = rows.filter($played_at.le(time).and($played_at.lt(time).or($id.lt(id))));
                }
                rows.order(($played_at.desc(), $id.desc())).limit(limit).load(connection)
            })
        };
    }
    let seats = |player| {
        match_seats::table.filter(match_seats::player_id.eq(player)).inner_join(matches::table)
    };
    match (whose, filter.player) {
        (Whose::Club(club), Some(player)) => page!(
            seats(player).filter(matches::club_id.eq(club)),
            match_seats::played_at,
            match_seats::match_id
        ),
        (Whose::Account(account), Some(player)) => page!(
            seats(player).filter(diesel::dsl::exists(
                match_grants::table
                    .filter(match_grants::match_id.eq(matches::id))
                    .filter(match_grants::account_id.eq(account))
            )),
            match_seats::played_at,
            match_seats::match_id
        ),
        (Whose::Club(club), None) => {
            page!(matches::table.filter(matches::club_id.eq(club)), matches::played_at, matches::id)
        }
        (Whose::Account(account), None) => page!(
            match_grants::table
                .filter(match_grants::account_id.eq(account))
                .inner_join(matches::table),
            match_grants::played_at,
            match_grants::match_id
        ),
    }
}
