//! A club's imports, and what each has added.

mod counting;
pub mod memory;
pub mod origins;

pub(crate) use counting::Counts;
pub use counting::turns;
use diesel::dsl::{exists, not};
use diesel::prelude::*;

use crate::schema::{club_imports as imports, import_items as items};
use crate::schema::{match_seats, matches, players, tournament_entrants};
use crate::{ClubId, Connection, Error, PlayerId, Result, Time};

word! {
    /// An import that is `storing` and breaks off has `failed` once nothing of it is left.
    ImportStatus { Storing, Stored, TakingBack, TakenBack, Failed }
}

word! {
    /// In the order in which they are taken back.
    ItemKind { Series, Tournament, Match, Season, Player }
}

#[derive(Clone, Debug, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = imports, primary_key(club_id, number), treat_none_as_default_value = false)]
pub struct Import {
    pub club_id: ClubId,
    /// From 1 in each club.
    pub number: i32,
    pub created_at: Time,
    pub status: ImportStatus,
    pub matches: i32,
    pub evenings: i32,
    /// JSON: what it changed of the club itself.
    pub settings: Option<String>,
}

impl Import {
    pub fn is_taken_back(&self) -> bool {
        matches!(self.status, ImportStatus::TakingBack | ImportStatus::TakenBack)
    }
}

/// Stores the import, in place of any with its number.
pub fn put(connection: &mut Connection, row: &Import) -> Result<()> {
    query!(connection => {
        let insert = diesel::insert_into(imports::table).values(row);
        insert.on_conflict((imports::club_id, imports::number)).do_update().set(row).execute(connection)
    })
    .map(drop)
}

pub fn find(connection: &mut Connection, club: ClubId, number: i32) -> Result<Option<Import>> {
    let row = imports::table.find((club, number));
    query!(connection => row.select(Import::as_select()).first(connection).optional())
}

/// The latest first.
pub fn of_club(connection: &mut Connection, club: ClubId, limit: i64) -> Result<Vec<Import>> {
    let rows = imports::table.filter(imports::club_id.eq(club)).order(imports::number.desc());
    query!(connection => rows.select(Import::as_select()).limit(limit).load(connection))
}

/// Whether one of the club's imports is half stored or half taken back.
pub fn is_under_way(connection: &mut Connection, club: ClubId) -> Result<bool> {
    let half = imports::status.eq_any([ImportStatus::Storing, ImportStatus::TakingBack]);
    let any = diesel::select(exists(imports::table.filter(imports::club_id.eq(club).and(half))));
    query!(connection => any.get_result(connection))
}

/// `version` is that of a match, and otherwise 0.
pub fn add_item(
    connection: &mut Connection,
    import: &Import,
    kind: ItemKind,
    id: uuid::Uuid,
    version: i64,
) -> Result<()> {
    let insert = diesel::insert_into(items::table).values((
        items::club_id.eq(import.club_id),
        items::number.eq(import.number),
        items::kind.eq(kind),
        items::id.eq(id.to_string()),
        items::version.eq(version),
    ));
    query!(connection => insert.execute(connection)).map(drop)
}

#[diesel::dsl::auto_type(no_type_alias)]
fn items_of(club: ClubId, number: i32, kind: ItemKind) -> _ {
    items::table
        .filter(items::club_id.eq(club).and(items::number.eq(number)).and(items::kind.eq(kind)))
}

/// Takes one thing off the import's list, in the order of the kinds, and gives it.
pub fn take_item(
    connection: &mut Connection,
    club: ClubId,
    number: i32,
) -> Result<Option<(ItemKind, uuid::Uuid)>> {
    for kind in [
        ItemKind::Series,
        ItemKind::Tournament,
        ItemKind::Match,
        ItemKind::Season,
        ItemKind::Player,
    ] {
        let first = items_of(club, number, kind).select(items::id);
        if let Some(id) = query!(connection => first.first::<String>(connection).optional())? {
            let item = diesel::delete(items::table.find((club, number, kind, &id)));
            query!(connection => item.execute(connection))?;
            let id = id.parse().map_err(|error: uuid::Error| Error::Failed(error.to_string()))?;
            return Ok(Some((kind, id)));
        }
    }
    Ok(None)
}

/// How many of its matches have had something added to their ledgers since.
pub fn changed_matches(connection: &mut Connection, import: &Import) -> Result<i64> {
    let changed = items_of(import.club_id, import.number, ItemKind::Match)
        .inner_join(matches::table.on(matches::id.eq(items::id)))
        .filter(matches::version.ne(items::version));
    query!(connection => changed.count().get_result(connection))
}

/// Deletes a player who is in no match and no tournament, and whom nobody has claimed or merged.
pub fn remove_idle_player(connection: &mut Connection, club: ClubId, id: PlayerId) -> Result<()> {
    let merged = players::table.filter(players::merged_into.eq(id));
    if query!(connection => diesel::select(exists(merged)).get_result(connection))? {
        return Ok(());
    }
    let idle = players::table
        .filter(players::id.eq(id).and(players::club_id.eq(club)))
        .filter(players::account_id.is_null().and(players::merged_into.is_null()))
        .filter(not(exists(match_seats::table.filter(match_seats::player_id.eq(id)))))
        .filter(not(exists(
            tournament_entrants::table.filter(tournament_entrants::player_id.eq(id)),
        )));
    query!(connection => diesel::delete(idle).execute(connection)).map(drop)
}
