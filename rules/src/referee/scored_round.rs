//! Accepts a round for the record.

use super::{Effort, Hearing};
use crate::deal::Missing;
use crate::{Game, PlayedTrick, Refusal, Round, ScoredRound, Trick, text};

impl Game {
    /// Refuses a round in which the referee would find a fault, unless it is a forfeit.
    pub fn score(&self, round: &Round) -> Result<ScoredRound, Refusal> {
        let Hearing { contract, findings, tricks, sheet, .. } =
            Hearing::of(self, round, None, &Effort::full())?;
        if !findings.is_empty() && round.forfeit.is_none() {
            return Err(Refusal::faulty(findings));
        }
        let sheet = sheet.map_err(|missing @ Missing(field)| {
            let two_cards_short = self.parts.talon.is_some()
                && field == self.count_field()
                && round.tricks().len() + 1 == contract.tricks()
                && !contract.stays_out;
            let text = match missing.text() {
                text if two_cards_short => text!("count-hint-odd-card", count = text),
                text => text,
            };
            Refusal::missing(if field == "leader" { "tricks/0/leader" } else { field }, text)
        })?;
        let (count, sides) = (sheet.count, usize::from(self.sides()));
        let side_as_seat = |side: usize| side as u8;
        let last_winner = tricks
            .last()
            .filter(|_| tricks.len() == contract.tricks())
            .and_then(|trick| trick.winner);
        let card_points = count.and_then(|count| count.card_points(self));
        let with_cards = |(played, given): (PlayedTrick, &Option<Trick>)| PlayedTrick {
            cards: given.as_ref().map(|trick| trick.cards.clone()),
            ..played
        };
        Ok(ScoredRound {
            score: sheet.score(self),
            lines: sheet.entries.into_iter().map(Into::into).collect(),
            notes: sheet.notes,
            declarer: contract.declarer,
            trump: contract.trump,
            tricks_bid: contract.tricks_bid,
            points_bid: contract.points_bid,
            doubled: contract.points_bid.map(|_| contract.doubled),
            predictions: contract.predictions[..sides].iter().copied().collect(),
            row: contract.row,
            card_points: card_points.map(|points| points[..sides].to_vec()),
            trick_points: count.map(|count| count.trick_points[..sides].to_vec()),
            tricks: round
                .tricks
                .as_ref()
                .map(|given| tricks.into_iter().zip(given).map(with_cards).collect()),
            last_trick: count
                .and_then(|count| count.last_trick)
                .map(|side| round.last_trick.or(last_winner).unwrap_or(side_as_seat(side))),
            all_tricks: count
                .and_then(|count| count.all_tricks)
                .map(|side| round.all_tricks.unwrap_or(side_as_seat(side))),
            tricks_won: count.and_then(|count| count.tricks_won).map(|won| won[..sides].to_vec()),
            roem: count
                .filter(|_| self.parts.roem.is_some())
                .map(|count| count.roem[..sides].to_vec()),
            set_aside_points: count.and_then(|count| count.set_aside_points),
            carried: sheet.carried,
            winners: sheet.winners.into_iter().map(side_as_seat).collect(),
            moments: sheet.moments,
            kept_points: sheet.kept,
            wins_match: sheet.wins_match.map(side_as_seat),
            ..ScoredRound::repeating(round, sheet.outcome, contract.dealer)
        })
    }
}
