//! The one judge. Scoring, live entry and the referee's report all examine a round here.

mod filling;
mod kept;
mod play;
mod renege;
mod report;
mod scored_round;
mod turn;
mod wrong_score;

use crate::deal::{Contract, Deal, Examination, Missing, shape};
use crate::scoring::{self, Sheet};
use crate::{Finding, Game, PlayedTrick, Refusal, Round, count};

impl Examination<'_> {
    /// Cards in order of play, then claims.
    fn findings(&self) -> Vec<Finding> {
        let mut findings = self.holdings.findings.clone();
        self.judge_the_play(&mut findings);
        findings.extend_from_slice(&self.claims.findings);
        if findings.is_empty() {
            findings.extend(filling::impossible(self));
        }
        findings
    }
}

/// All that is known of a round.
pub(crate) struct Hearing<'a> {
    pub contract: Contract<'a>,
    pub findings: Vec<Finding>,
    pub tricks: Vec<PlayedTrick>,
    /// The score as played.
    pub sheet: Result<Sheet, Missing>,
    every_trick_there: bool,
    unchecked: Vec<&'static str>,
    /// Absent while the contract is unknown.
    examination: Option<Examination<'a>>,
}

impl<'a> Hearing<'a> {
    pub fn of(game: &'a Game, round: &'a Round) -> Result<Self, Refusal> {
        shape::check(game, round)?;
        let (contract, illegal_bid) = Contract::of(game, round)?;
        let mut hearing = match contract.trump {
            Some(trump) => Self::under(contract.deal(trump))?,
            None => Self::under_any_contract(contract)?,
        };
        hearing.findings.splice(..0, illegal_bid);
        if let Some(forfeit) = &round.forfeit {
            let false_bela = hearing.findings.iter().any(|finding| finding.code == "false_bela");
            let kept = hearing.kept_by_offenders(forfeit.seat)?;
            hearing.sheet = scoring::forfeited(&contract, forfeit.seat, !false_bela, kept);
        }
        Ok(hearing)
    }

    fn under(deal: Deal<'a>) -> Result<Self, Refusal> {
        let seen = Examination::of(deal)?;
        let mut findings = seen.findings();
        let counting = count::reckon(&deal, &seen.replay);
        findings.extend(counting.findings);
        let unseated = !seen.replay.has_gaps && seen.replay.tricks[0].leader.is_none();
        let count =
            counting.count.map_err(|missing| if unseated { Missing("leader") } else { missing });
        Ok(Self {
            contract: deal.contract,
            findings,
            tricks: seen.replay.shown(&deal),
            sheet: scoring::settle(&seen, count),
            every_trick_there: !seen.replay.has_gaps,
            unchecked: [&seen.claims.unchecked[..], &counting.unchecked].concat(),
            examination: Some(seen),
        })
    }

    /// Without a trump, a fault stands only if every contract has it.
    fn under_any_contract(contract: Contract<'a>) -> Result<Self, Refusal> {
        let (round, passed) = (contract.round, contract.passed());
        let contracts = contract.game.parts.contracts.iter();
        let possible = contracts.filter(|trump| round.belas().count() <= trump.belas());
        let hearings: Vec<_> =
            possible.map(|trump| Self::under(contract.deal(trump))).collect::<Result<_, _>>()?;
        let everywhere = |one: &Finding| {
            hearings.iter().try_fold(one.clone(), |mut shared, hearing| {
                let other = hearing.findings.iter().find(|other| {
                    (&one.code, &one.pointer, one.seat) == (&other.code, &other.pointer, other.seat)
                })?;
                if let (Some(legal), Some(there)) = (&mut shared.legal, &other.legal) {
                    legal.retain(|card| there.contains(card));
                }
                Some(shared)
            })
        };
        let (mut findings, mut unchecked) = (Vec::new(), Vec::new());
        if let Some(first) = hearings.first() {
            findings.extend(first.findings.iter().filter_map(everywhere));
            unchecked.extend(&first.unchecked);
        }
        Ok(Self {
            contract,
            findings,
            tricks: vec![PlayedTrick::default(); round.tricks().len()],
            sheet: if passed { Ok(scoring::passed(&contract)) } else { Err(Missing("trump")) },
            every_trick_there: passed,
            unchecked,
            examination: None,
        })
    }
}
