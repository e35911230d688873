//! Whether someone who writes in a match may make this change: what a dispute, a ruling, the club
//! and the tournament have to say. A match that none of them touches asks the database nothing.

use chrono::TimeDelta;
use db::{AccountId, Connection, Time};
use rules::ledger::{Author, Command, RulingKind, Status};
use rules::text;
use rules::text::Text;

use crate::matches::authority::{Capacity, refusal};
use crate::store::Transaction;
use crate::{Error, LoadedMatch, Result, clubs};

/// For so long after its last round, a table can take back the end of a match that counts.
const TIME_TO_UNDO: TimeDelta = TimeDelta::hours(1);

pub fn author(
    Transaction { connection, account, .. }: &mut Transaction,
    table: &LoadedMatch,
    command: &Command,
) -> Result<Author> {
    let mut by = Author { account: Some(account.to_string()), ..Author::default() };
    if let Command::Correct { .. }
    | Command::Strike { .. }
    | Command::Totals(_)
    | Command::Rule { .. } = command
    {
        let capacity = Capacity::of(connection, table, *account)?;
        (by.office, by.is_party) = (capacity.office, capacity.is_party);
        for number in table.state.disputes().map(|dispute| dispute.round) {
            if !capacity.may_change(connection, table, number)? {
                by.locked_rounds.push(number);
            }
        }
        if let Some(club) = table.row.club_id.filter(|_| !table.is_the_clubs()) {
            by.needs_confirmation = clubs::must_confirm(connection, club, *account)?;
        }
    }
    Ok(by)
}

pub fn permit(
    Transaction { connection, account, now, .. }: &mut Transaction,
    table: &LoadedMatch,
    command: &Command,
) -> Result<()> {
    let mut asker = Asker { connection, table, account: *account };
    match command {
        Command::Rule { dispute, ruling } => {
            let dispute = table.state.dispute(*dispute)?;
            let is_closed = closed(asker.connection, table, *now)?.is_some();
            asker.needs(text!("ruling-not-yours"), |_, one| {
                Ok(still_rules(one, table, is_closed) && one.may_rule_on(dispute))
            })?;
            if ruling.decision != RulingKind::Uphold {
                asker.changes_round(dispute.round)?;
            }
            return Ok(());
        }
        Command::Review { dispute, .. } => {
            let dispute = table.state.dispute(*dispute)?;
            return asker.needs(text!("review-not-yours"), |_, one| Ok(one.may_review(dispute)));
        }
        Command::Confirm => return asker.needs(text!("confirming-not-yours"), is_official),
        Command::Dispute { .. } | Command::Testify { .. } | Command::WithdrawEvidence { .. } => {
            return Ok(());
        }
        _ => {}
    }
    if let Some(why) = closed(asker.connection, table, *now)? {
        asker.needs(why, is_official)?;
    }
    if table.state.status() == Status::Abandoned
        && table.is_the_clubs()
        && db::tournaments::sessions::is_walkover(asker.connection, table.row.id)?
    {
        return Err(Error::conflict("table_is_a_walkover", text!("walkover-stands")));
    }
    match command {
        Command::Correct { number, .. } | Command::Strike { number, .. } => {
            asker.changes_round(*number)?;
            if asker.has_long_counted(*now)? {
                asker.needs(text!("reopening-not-yours"), is_official)?;
            }
        }
        Command::Totals(_) if asker.totals_are_the_clubs()? => {
            asker.needs(text!("totals-not-yours"), is_official)?;
        }
        Command::Abandon { .. } | Command::Resume => {
            let is_decided = table.state.status() == Status::Finished && !table.state.totals_only();
            let voids = is_decided && matches!(command, Command::Abandon { may_be_late: false });
            if voids || table.state.voided() {
                asker.changes_the_result()?;
            }
            if asker.has_counted()? {
                asker.needs(text!("voiding-not-yours"), is_official)?;
            } else if table.state.totals_only() && asker.totals_are_the_clubs()? {
                asker.needs(text!("totals-not-yours"), is_official)?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// Why players can only dispute, if that is so.
pub fn closed(connection: &mut Connection, table: &LoadedMatch, now: Time) -> Result<Option<Text>> {
    let Some(club) = table.row.club_id else { return Ok(None) };
    if table.state.is_confirmed() {
        return Ok(Some(text!("result-confirmed")));
    }
    if clubs::is_settled(connection, table, now)? {
        return Ok(Some(text!("totals-not-yours")));
    }
    if table.is_the_clubs()
        && let Some(name) = db::closing::evening_over(connection, table.row.id)?
    {
        return Ok(Some(text!("match-closed", name = name)));
    }
    let season = clubs::seasons::closed_over(connection, club, table.row.played_at)?;
    Ok(season.map(|name| text!("match-closed", name = name)))
}

pub fn is_official(_: &mut Connection, one: Capacity) -> Result<bool> {
    Ok(one.is_official)
}

pub struct Asker<'a> {
    pub connection: &'a mut Connection,
    pub table: &'a LoadedMatch,
    pub account: AccountId,
}

impl Asker<'_> {
    pub fn capacity(&mut self) -> Result<Capacity> {
        Capacity::of(self.connection, self.table, self.account)
    }

    pub fn needs(
        &mut self,
        why: Text,
        may: impl Fn(&mut Connection, Capacity) -> Result<bool>,
    ) -> Result<()> {
        let capacity = self.capacity()?;
        if may(self.connection, capacity)? {
            return Ok(());
        }
        Err(refusal(self.connection, self.table, why, may)?)
    }

    fn changes_round(&mut self, number: u32) -> Result<()> {
        let table = self.table;
        let why = match table.state.disputes_on(number).next() {
            None => return Ok(()),
            Some(_) if table.state.ruled(number) => text!("round-ruled", number = number),
            Some(_) => text!("round-disputed", number = number),
        };
        self.needs(why, |connection, one| one.may_change(connection, table, number))
    }

    /// Voiding, deleting or reseating undoes all rounds at once, the contested ones too. It is for
    /// the match's owner, or the club.
    pub fn changes_the_result(&mut self) -> Result<()> {
        let table = self.table;
        self.needs(text!("result-not-yours"), |_, one| Ok(one.is_official || one.owns(table)))?;
        table.state.disputes().try_for_each(|dispute| self.changes_round(dispute.round))
    }

    /// Whether the club's standings hold, or have held, a result of this match.
    pub fn has_counted(&mut self) -> Result<bool> {
        let is_in_a_club = self.table.row.club_id.is_some();
        Ok(is_in_a_club && db::results::find(self.connection, self.table.row.id)?.is_some())
    }

    /// Striking the last round of such a match would void it by another way.
    fn has_long_counted(&mut self, now: Time) -> Result<bool> {
        if self.table.state.status() != Status::Finished || !self.has_counted()? {
            return Ok(false);
        }
        let ended = db::events::latest_of(self.connection, self.table.row.id, "round_recorded")?;
        Ok(ended.is_some_and(|at| now.utc() - at.utc() > TIME_TO_UNDO))
    }

    /// A member changes only totals of their own, and where the club confirms results, only while
    /// those have never counted.
    pub fn totals_are_the_clubs(&mut self) -> Result<bool> {
        let LoadedMatch { row, state, .. } = self.table;
        let Some(club) = row.club_id else { return Ok(false) };
        if !state.totals_only() {
            return self.has_counted();
        }
        let authors = db::events::authors_of(self.connection, row.id, "totals_entered")?;
        Ok(self.table.is_the_clubs()
            || authors.last() != Some(&self.account)
            || (db::closing::confirms_results(self.connection, club)? && self.has_counted()?))
    }
}

/// Once a match is closed, neither its owner nor a referee of the owner's choosing rules in it.
pub fn still_rules(one: Capacity, table: &LoadedMatch, is_closed: bool) -> bool {
    one.office.is_some() && (!is_closed || one.is_official || table.is_the_clubs())
}
