//! "Download my data".

use bytes::Bytes;
use db::matches::{Filter, Whose};
use db::personal::{self, Membership, OwnPlayer};
use db::tournaments::penalties::{self, Penalty};
use db::{AccountId, Connection, MatchId, Time};
use futures_util::{StreamExt, stream};
use rules::text::Wording;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Download, FileName, Files};
use crate::accounts::Caller;
use crate::accounts::devices::{self, Device};
use crate::accounts::profile::{self, AccountView};
use crate::matches::events::LedgerEntry;
use crate::store::Transaction;
use crate::{Error, MatchView, Result, ledger};

const MATCHES_AT_A_TIME: i64 = 20;
/// A piece waits in memory until the phone has read it.
const PIECE_BYTES: usize = 256 << 10;
const END: &[u8] = b"]}";

#[derive(Serialize, ToSchema)]
pub struct AccountExport {
    exported_at: Time,
    account: AccountView,
    devices: Vec<Device>,
    clubs: Vec<Membership>,
    /// The players whom the account has claimed.
    players: Vec<OwnPlayer>,
    /// Those that the account has given in tournaments.
    penalties: Vec<Penalty>,
    /// Newest first.
    // The last field: it is sent a piece at a time.
    matches: Vec<ExportedMatch>,
}

#[derive(Serialize, ToSchema)]
pub struct ExportedMatch {
    r#match: MatchView,
    events: Vec<LedgerEntry>,
}

pub async fn export(
    files: &Files,
    caller: Caller,
    wording: Wording,
) -> Result<(FileName, Download)> {
    files.limits.downloads.take(&caller.account)?;
    let beginning =
        files.store.read(caller.account, move |transaction| beginning(transaction, caller)).await?;
    let database = files.store.database.clone();
    // No connection is held while a slow phone reads.
    let pieces = stream::try_unfold(Some(None), move |place| {
        let database = database.clone();
        async move {
            let Some(after) = place else { return Ok(None) };
            let read = move |connection: &mut _| piece(connection, caller.account, after, wording);
            let (json, last) = database.read(read).await?;
            Ok(Some((json, last.map(Some))))
        }
    });
    Ok((
        FileName::of_json("jasskeeper-account".into()),
        stream::iter([Ok(beginning)]).chain(pieces).boxed(),
    ))
}

/// Everything up to the first match.
fn beginning(transaction: &mut Transaction, caller: Caller) -> Result<Bytes> {
    let export = AccountExport {
        exported_at: Time::now(),
        account: profile::get(transaction)?,
        devices: devices::list(transaction, caller.session)?.items,
        clubs: personal::memberships(transaction.connection, caller.account)?,
        players: personal::players(transaction.connection, caller.account)?,
        penalties: penalties::given_by(transaction.connection, caller.account)?,
        matches: Vec::new(),
    };
    let mut json = serde_json::to_vec(&export).map_err(Error::internal)?;
    json.truncate(json.len() - END.len());
    Ok(json.into())
}

/// The next matches and the last one's place, or else the end of the file.
fn piece(
    connection: &mut Connection,
    account: AccountId,
    mut after: Option<(Time, MatchId)>,
    wording: Wording,
) -> Result<(Bytes, Option<(Time, MatchId)>)> {
    let filter = Filter { after, ..Filter::default() };
    let rows = db::matches::list(connection, Whose::Account(account), &filter, MATCHES_AT_A_TIME)?;
    if rows.is_empty() {
        return Ok((END.into(), None));
    }
    let mut json = Vec::new();
    for row in rows {
        if after.replace((row.played_at, row.id)).is_some() {
            json.push(b',');
        }
        let events = db::events::after(connection, row.id, 0, i64::MAX)?.into_iter();
        let loaded = ledger::read(connection, row)?;
        let exported = ExportedMatch {
            events: events
                .map(|event| LedgerEntry::of(event, &loaded, wording))
                .collect::<Result<_>>()?,
            r#match: MatchView::whole(&loaded, wording),
        };
        serde_json::to_writer(&mut json, &exported).map_err(Error::internal)?;
        if json.len() > PIECE_BYTES {
            break;
        }
    }
    Ok((json.into(), after))
}
