//! Deciding a table's request off the writer. Its work writes into a draft, and the writer stores
//! that if all that the work has read still holds.
//!
//! The work runs up to three times, and each way is slower and surer than the one before:
//! on the cached matches alone, on a snapshot, and on the writer.

use std::sync::Arc;

use db::append::{Append, MatchWrite};
use db::players::{Player, name_key};
use db::receipts::Receipt;
use db::{ClubId, Connection, MatchId};

use super::{Mode, Once, Repeatable, Sender, Store, Transaction};
use crate::ledger::MatchCache;
use crate::slow_work::SlowWork;
use crate::{Error, LoadedMatch, Result};

pub(super) struct Draft {
    append: Append,
    /// Each match that the work has asked for or opened, as it would now stand.
    matches: Vec<(MatchId, Option<Arc<LoadedMatch>>)>,
    clubs: Vec<ClubId>,
    /// The connection's count of queries since the first write to a match. A later query would not
    /// see that write, so its answer cannot be trusted.
    queries: Option<u64>,
    /// Only the writer can decide it.
    pub is_in_doubt: bool,
}

enum Drafted<T: Repeatable> {
    InDoubt,
    /// There is nothing to write.
    Settled(Result<Once<T>>),
    Ready(T, Box<Draft>),
}

impl Store {
    /// [`Self::write`] for work that writes only ledgers and new players, beside other tables. Work
    /// that may search is given a turn of the `judges`.
    pub(crate) async fn decide<T: Repeatable>(
        &self,
        sender: Sender,
        judges: Option<&SlowWork>,
        mut work: impl FnMut(&mut Transaction) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        if judges.is_none() {
            let drafted =
                self.draft(&mut Connection::absent(self.version_base), &sender, &mut work);
            // Accept only a write: the writer checks its premises. A refusal or a repeat may come
            // from a stale cache, and is decided again.
            if let Drafted::Ready(done, draft) = drafted
                && self.append(*draft).await?
            {
                return Ok(done);
            }
        }
        let turn = match judges {
            Some(judges) => Some(judges.turn().await?),
            None => None,
        };
        let store = self.clone();
        let drafting = self.database.read_to_write(move |connection| {
            let _turn = turn;
            Ok::<_, Error>((store.draft(connection, &sender, &mut work), sender, work))
        });
        let (drafted, sender, work) = drafting.await?;
        match drafted {
            Drafted::Settled(outcome) => return self.conclude(sender.account, outcome).await,
            Drafted::Ready(done, draft) => {
                if self.append(*draft).await? {
                    return Ok(done);
                }
            }
            Drafted::InDoubt => {}
        }
        self.write(sender, work).await
    }

    fn draft<T: Repeatable>(
        &self,
        connection: &mut Connection,
        sender: &Sender,
        work: &mut impl FnMut(&mut Transaction) -> Result<T>,
    ) -> Drafted<T> {
        let _charged = self.limits.work.measure(sender.account);
        let mut draft = Box::new(Draft {
            append: Append::new(sender.account, self.limits.storage),
            matches: Vec::new(),
            clubs: Vec::new(),
            queries: None,
            is_in_doubt: false,
        });
        let outcome = db::restores::version_base(connection).map_err(Error::from).and_then(|_| {
            let mode = Mode::Drafting(&mut draft);
            self.on_behalf_of(sender, connection, mode).once(sender.key.as_ref(), work)
        });
        let is_sure = !draft.is_in_doubt
            && (!connection.is_absent() || connection.queries() == 0)
            && draft.queries.is_none_or(|count| count == connection.queries())
            // Work that writes outside the draft fails on the read-only connection, and goes to the
            // writer.
            && outcome.as_ref().err().is_none_or(Error::is_refusal);
        match outcome {
            _ if !is_sure => Drafted::InDoubt,
            Ok(Once::Now(done)) if !draft.append.is_empty() => {
                match draft.rest_on_clubs(connection) {
                    Some(()) => Drafted::Ready(done, draft),
                    None => Drafted::InDoubt,
                }
            }
            outcome => Drafted::Settled(outcome),
        }
    }

    /// Says whether it held. The cache learns of it before any feed or phone asks.
    async fn append(&self, Draft { append, matches, .. }: Draft) -> Result<bool> {
        // No premise covers the name of a player who is seated again, so such a match is read anew.
        let is_whole = |write: &&MatchWrite| {
            let mut seated = write.opening.iter().flat_map(|opening| &opening.players);
            seated.all(|id| append.players.iter().any(|new| new.id == *id))
        };
        let written = |id| append.matches.iter().filter(is_whole).any(|write| write.row.id == id);
        let changed = matches.into_iter().filter(|(id, _)| written(*id)).flat_map(|(_, it)| it);
        let (changed, cache) = (Vec::from_iter(changed), self.matches.clone());
        let once_stored = move || changed.into_iter().for_each(|loaded| cache.keep(loaded));
        Ok(self.database.append(append, once_stored).await?)
    }
}

impl Draft {
    pub fn load(
        &mut self,
        connection: &mut Connection,
        cache: &MatchCache,
        id: MatchId,
    ) -> Result<Option<Arc<LoadedMatch>>> {
        if let Some((_, known)) = self.matches.iter().find(|(other, _)| *other == id) {
            return Ok(known.clone());
        }
        let loaded = match connection.is_absent() {
            true => cache.latest(id),
            false => self.apart(connection, |connection| cache.load(connection, id, false))?,
        };
        if let Some(club) = loaded.as_ref().and_then(|loaded| loaded.row.club_id) {
            self.rely_on(connection, club)?;
        }
        self.append.premises.matches.push((id, loaded.as_ref().map(|it| it.row.revision)));
        self.matches.push((id, loaded.clone()));
        Ok(loaded)
    }

    /// Makes the club a premise. That needs the database, since a club's rights are not cached.
    pub fn rely_on(&mut self, connection: &Connection, club: ClubId) -> Result<()> {
        if connection.is_absent() {
            return Err(Error::unavailable("a club's match needs the database"));
        }
        if !self.clubs.contains(&club) {
            self.clubs.push(club);
        }
        Ok(())
    }

    /// Without a database, a key is taken for unused until the writer looks.
    pub fn receipt(&mut self, connection: &mut Connection, key: &str) -> Result<Option<Receipt>> {
        if let Some(own) = self.append.receipts.iter().find(|kept| kept.request_key == key) {
            return Ok(Some(own.clone()));
        }
        let account = self.append.account;
        let kept = match connection.is_absent() {
            true => None,
            false => self.apart(connection, |it| db::receipts::find(it, account, key))?,
        };
        if kept.is_none() {
            self.append.premises.unused_keys.push(key.to_owned());
        }
        Ok(kept)
    }

    pub fn keep_receipt(&mut self, receipt: Receipt) {
        self.append.receipts.push(receipt);
    }

    /// In a club, a name that this draft has added already is that player.
    pub fn add_player(&mut self, new: Player) -> Player {
        let is_the_same = |known: &&Player| {
            new.club_id.is_some()
                && known.club_id == new.club_id
                && name_key(&known.name) == name_key(&new.name)
        };
        if let Some(known) = self.append.players.iter().find(is_the_same) {
            return known.clone();
        }
        self.append.players.push(new.clone());
        new
    }

    pub fn write(&mut self, connection: &Connection, write: MatchWrite, after: Arc<LoadedMatch>) {
        let id = write.row.id;
        self.queries.get_or_insert(connection.queries());
        match self.matches.iter_mut().find(|(other, _)| *other == id) {
            Some((_, known)) => *known = Some(after),
            None => {
                self.append.premises.matches.push((id, None));
                self.matches.push((id, Some(after)));
            }
        }
        match self.append.matches.iter_mut().find(|earlier| earlier.row.id == id) {
            Some(earlier) => earlier.extend(write),
            None => self.append.matches.push(write),
        }
    }

    /// Grows with every write.
    pub fn size(&self) -> usize {
        let Append { players, matches, receipts, .. } = &self.append;
        players.len() + receipts.len() + matches.iter().map(|it| it.events.len()).sum::<usize>()
    }

    /// For queries about something that the draft has not written.
    fn apart<T>(
        &mut self,
        connection: &mut Connection,
        ask: impl FnOnce(&mut Connection) -> T,
    ) -> T {
        let before = connection.queries();
        let answer = ask(connection);
        self.trust(connection.queries() - before);
        answer
    }

    pub fn trust(&mut self, queries: u64) {
        self.queries = self.queries.map(|count| count + queries);
    }

    fn rest_on_clubs(&mut self, connection: &mut Connection) -> Option<()> {
        for &club in &self.clubs {
            self.append.premises.clubs.push((club, db::clubs::revision(connection, club).ok()??));
        }
        Some(())
    }
}
