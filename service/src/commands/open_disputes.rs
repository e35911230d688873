//! What waits for one account's ruling.

use db::{MatchId, Time};
use rules::ledger::Dispute;
use rules::text::Wording;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::Result;
use crate::input::{Cursor, PageSize};
use crate::matches::authority::{Action, Facts, may};
use crate::matches::{MatchSummary, Right, open_match};
use crate::store::Transaction;

type Place = (Time, MatchId, u32);

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct OpenDisputesQuery {
    /// 50 unless given; at most 500.
    #[serde(default)]
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: PageSize,
    /// The `next_cursor` of the page before.
    #[param(value_type = Option<String>)]
    cursor: Option<Cursor<Place>>,
}

#[derive(Serialize, ToSchema)]
pub struct OpenDispute {
    r#match: MatchSummary,
    dispute: Dispute,
}

#[derive(Serialize, ToSchema)]
pub struct OpenDisputePage {
    items: Vec<OpenDispute>,
    /// `null` on the last page.
    #[schema(value_type = Option<String>)]
    next_cursor: Option<Cursor<Place>>,
}

pub fn list(
    transaction: &mut Transaction,
    OpenDisputesQuery { limit, cursor }: OpenDisputesQuery,
    wording: Wording,
) -> Result<OpenDisputePage> {
    let after = cursor.map(|cursor| cursor.0);
    let from = after.map(|(played_at, id, _)| (played_at, id));
    // Every role that may rule in some match. Which of them does in this one is asked below.
    let roles = (Right::Rule.roles().0, Right::Score.roles().1);
    let mut open = Vec::new();
    for id in db::referees::disputed_matches(
        transaction.connection,
        transaction.account,
        &roles,
        from,
        i64::MAX,
    )? {
        let loaded = open_match(transaction, id, Right::Score)?;
        let facts = Facts::of(transaction, &loaded)?;
        let waiting = loaded.state.disputes().filter(|one| {
            one.is_open() && may(&facts, Action::Rule { dispute: one.id, upholds: true }).is_ok()
        });
        let unseen = waiting.filter(|dispute| {
            after.is_none_or(|(_, last_match, last)| last_match != id || dispute.id > last)
        });
        open.extend(
            unseen.map(|dispute| (loaded.row.clone(), loaded.worded(dispute.clone(), wording))),
        );
        if open.len() as i64 >= limit.rows_to_load() {
            break;
        }
    }
    let next_cursor = limit.cut(&mut open, |(row, dispute)| (row.played_at, row.id, dispute.id));
    let items = open.into_iter().map(|(row, dispute)| {
        let r#match = MatchSummary::of(transaction.connection, row)?;
        Ok(OpenDispute { r#match, dispute })
    });
    Ok(OpenDisputePage { items: items.collect::<Result<_>>()?, next_cursor })
}
