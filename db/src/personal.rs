//! What is stored about one person beside their matches, for them to download.

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use crate::clubs::ClubRole;
use crate::schema::{club_members, clubs, players};
use crate::{AccountId, ClubId, Connection, PlayerId, Result, Time};

#[derive(Queryable, Serialize, ToSchema)]
#[schema(as = ExportedMembership)]
pub struct Membership {
    club: ClubId,
    name: String,
    role: ClubRole,
    joined_at: Time,
}

#[derive(Queryable, Serialize, ToSchema)]
#[schema(as = ExportedPlayer)]
pub struct OwnPlayer {
    id: PlayerId,
    club: Option<ClubId>,
    name: String,
}

pub fn memberships(connection: &mut Connection, account: AccountId) -> Result<Vec<Membership>> {
    let joined = (club_members::table.inner_join(clubs::table))
        .filter(club_members::account_id.eq(account))
        .order(club_members::joined_at)
        .select((clubs::id, clubs::name, club_members::role, club_members::joined_at));
    query!(connection => joined.load(connection))
}

pub fn players(connection: &mut Connection, account: AccountId) -> Result<Vec<OwnPlayer>> {
    let claimed = (players::table.filter(players::account_id.eq(account)).order(players::id))
        .select((players::id, players::club_id, players::name));
    query!(connection => claimed.load(connection))
}

#[cfg(test)]
mod tests {
    use diesel::sql_types::Text;

    use super::*;
    use crate::Database;

    /// A column is listed here once "download my data", `erasure` and `takeover` know of it.
    const NAMING_AN_ACCOUNT: &[&str] = &[
        "club_acts.author",
        "club_invitations.created_by",
        "club_invitations.used_by",
        "club_members.account_id",
        "events.author",
        "import_origins.author",
        "match_departures.account_id",
        "match_grants.account_id",
        "matches.created_by",
        "players.account_id",
        "players.confirmed_account_id",
        "players.created_by",
        "receipts.account_id",
        "recovery_codes.account_id",
        "sessions.account_id",
        "tournament_penalties.given_by",
    ];

    fn columns_where(condition: &str) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::open(&crate::Location::Sqlite(folder.path().join("test.db")));
        let connection = &mut database.unwrap().connect().unwrap();
        let columns = diesel::dsl::sql::<Text>(&format!(
            r#"SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c
               LEFT JOIN pragma_foreign_key_list(t.name) k ON k."from" = c.name
               WHERE t.type = 'table' AND ({condition}) ORDER BY 1"#
        ));
        query!(connection => columns.load(connection)).unwrap()
    }

    #[test]
    fn no_column_that_names_an_account_is_overlooked() {
        let named = r#"k."table" = 'accounts' OR c.name GLOB '*account_id' OR c.name = 'author' OR c.name GLOB '*_by'"#;
        assert_eq!(columns_where(named), NAMING_AN_ACCOUNT);
    }

    #[test]
    fn nothing_stands_in_the_way_of_deleting_an_account() {
        let deleted = r#"k."table" IN ('accounts', 'clubs', 'matches', 'tournaments')"#;
        let blocking = format!("{deleted} AND k.on_delete NOT IN ('CASCADE', 'SET NULL')");
        assert_eq!(columns_where(&blocking), [""; 0]);
    }
}
