//! Who is watching.

use db::watch_links::{self, WatchLinkId};
use db::{Connection, MatchId};
use serde::{Deserialize, Serialize};

use crate::auth::Caller;
use crate::http::Result;
use crate::matches::may_watch;

/// What a feed rests on, and ends with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Device(Caller),
    Link(WatchLinkId),
}

impl Viewer {
    pub fn may_watch(self, connection: &mut Connection, id: MatchId) -> Result<bool> {
        Ok(match self {
            Self::Link(link) => watch_links::opens(connection, link, id)?,
            Self::Device(Caller { account, session }) => {
                db::sessions::exists(connection, session)? && may_watch(connection, account, id)?
            }
        })
    }
}
