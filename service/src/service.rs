//! All the parts, put together.

use std::sync::Arc;

use db::Database;

use crate::accounts::{Accounts, Admission};
use crate::clubs::ResultsCache;
use crate::commands::Commands;
use crate::files::Files;
use crate::limits::{Allowances, Limits};
use crate::matches::tickets::Tickets;
use crate::slow_work::SlowWork;
use crate::store::Store;
use crate::{Result, closing, upkeep};

#[derive(Default)]
pub struct Settings {
    /// `None` lifts every limit.
    pub allowances: Option<Allowances>,
    pub admission: Admission,
    /// In place of the one that the database keeps.
    pub jwt_secret: Option<String>,
}

pub struct Service {
    pub store: Store,
    /// What all versions stand on; see [`db::restores`].
    pub version_base: i64,
    pub limits: Arc<Limits>,
    pub accounts: Accounts,
    pub tickets: Tickets,
    pub results: ResultsCache,
    pub commands: Commands,
    pub files: Files,
    pub readiness: upkeep::readiness::Readiness,
    /// Tournament draws.
    pub draws: SlowWork,
    /// For requests that need no account. Tables have their own, so that no stranger holds them up.
    pub judges_for_anyone: SlowWork,
    /// Public pages are charged to no account, so they get only some of the database's readers.
    pub onlookers: SlowWork,
}

impl Service {
    pub async fn open(database: Database, settings: Settings) -> Result<Self> {
        let Settings { allowances, admission, jwt_secret } = settings;
        let limits = Arc::new(Limits::new(allowances));
        let version_base = upkeep::restores::settle(&database).await?;
        let store = Store::new(database, version_base, limits.clone(), upkeep::jobs::work);
        closing::seasons::store_earlier_closings(&store.database).await?;
        Ok(Self {
            accounts: Accounts::new(store.clone(), limits.clone(), jwt_secret, admission).await?,
            tickets: Tickets::new(&store.database).await?,
            results: ResultsCache::default(),
            commands: Commands::new(store.clone(), limits.clone()),
            files: Files::new(store.clone(), limits.clone()),
            readiness: Default::default(),
            draws: SlowWork::default(),
            judges_for_anyone: SlowWork::default(),
            onlookers: SlowWork::at_once(3),
            store,
            version_base,
            limits,
        })
    }
}
