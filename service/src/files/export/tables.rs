//! The three tables: a row for each match, each round or each player.

use std::collections::HashMap;

use chrono::SubsecRound;
use db::Connection;
use db::matches::Match;
use db::players::Player;
use importer::words::{self, Word};
use rules::ledger::{Event, MatchRound, Setup};
use rules::sides::side_of;
use rules::text::Wording;
use rules::{Game, Options, Round};
use sheets::{Cell, Format, Locale, Writer};

use super::ExportRows;
use super::walk::Source;
use crate::clubs::Zone;
use crate::clubs::standings::Standing;
use crate::files::stream::Pipe;
use crate::files::wording;
use crate::input::Name;
use crate::matches::awaits_confirmation;
use crate::{Error, Result, ledger};

/// Partners stand side by side, each under the number of their points: heading, number and seat.
const SEATS: [(Word, u8, usize); 6] = [
    (words::PLAYER, 1, 0),
    (words::PARTNER, 1, 2),
    (words::PLAYER, 2, 1),
    (words::PARTNER, 2, 3),
    (words::PLAYER, 3, 2),
    (words::PLAYER, 4, 3),
];

pub fn write(
    connection: &mut Connection,
    source: &Source,
    rows: ExportRows,
    format: Format,
    locale: Locale,
    pipe: &Pipe,
) -> Result<()> {
    let wording = wording(locale);
    let sides = source.sides(connection)?;
    let by_side = |points: &[i32]| by_side(points, sides);
    let mut cells = Cells { wording, sides, zone: source.zone(), rules: HashMap::new() };
    let title = rows.title().say(wording.language);
    let mut writer =
        Writer::new(format, locale, title, &header(rows, sides, wording), pipe.buffered())?;
    match rows {
        ExportRows::Matches => source.each_match(connection, pipe, |connection, row, seated| {
            let setup = setup_of(connection, row)?;
            let (before, after) = cells.of_match(connection, row, seated, &setup)?;
            let totals = by_side(written_totals(row));
            Ok(writer.row(&[before, totals, after].concat())?)
        })?,
        ExportRows::Rounds => {
            source.each_match(connection, pipe, |connection, row, seated| {
                let state = ledger::replay(connection, row.id)?;
                let (before, after) = cells.of_match(connection, row, seated, state.setup())?;
                let mut rounds = state.rounds().filter(|round| round.counted).peekable();
                if rounds.peek().is_none() {
                    // The result of a match without rounds is part of the record too.
                    let (blank, totals) =
                        (vec![Cell::Empty; 5 + sides], by_side(written_totals(row)));
                    writer.row(&[&*before, &blank, &totals, &after, &[Cell::Empty]].concat())?;
                }
                while let Some(round) = rounds.next() {
                    // A penalty may follow the last round that counts.
                    let totals = rounds.peek().map_or(state.totals(), |_| &round.totals);
                    let (own, totals) =
                        (cells.of_round(&round, seated, state.game()), by_side(totals));
                    writer.row(&[&*before, &own, &totals, &after, &[entered(round)?]].concat())?;
                }
                Ok(())
            })?
        }
        ExportRows::Standings => {
            let standings = source.standings(connection)?;
            standings.into_iter().try_for_each(|standing| writer.row(&of_standing(standing)))?;
        }
    }
    Ok(writer.finish().map(drop)?)
}

fn header(rows: ExportRows, sides: usize, Wording { language, .. }: Wording) -> Vec<String> {
    use words::*;
    let plain = |all: &[Word]| all.iter().map(|word| word.say(language).to_owned()).collect();
    let numbered = |word: Word, number: u8| format!("{} {number}", word.say(language));
    let by_side = |word| (1..=sides as u8).map(|side| numbered(word, side)).collect();
    let players = seats(sides).map(|(word, number, _)| numbered(word, number)).collect();
    let before: Vec<String> = [plain(&[DATE, GAME]), players].concat();
    let after = plain(&[WINNER, STATUS, HOUSE_RULES, TIME_ZONE, MATCH_ID]);
    match rows {
        ExportRows::Matches => [before, by_side(POINTS), after].concat(),
        ExportRows::Rounds => {
            let own = plain(&[ROUND, DEALER, DECLARER, TRUMP, OUTCOME]);
            [before, own, by_side(POINTS), by_side(TOTAL), after, plain(&[ENTERED])].concat()
        }
        ExportRows::Standings => plain(&STANDINGS_HEADER),
    }
}

struct Cells {
    wording: Wording,
    /// That have columns.
    sides: usize,
    zone: Zone,
    /// By game: the last setup seen, and its cell. A club seldom changes its rules.
    rules: HashMap<String, (Setup, Cell)>,
}

impl Cells {
    /// What stands before the points, and what stands after them.
    fn of_match(
        &mut self,
        connection: &mut Connection,
        row: &Match,
        seated: &[Player],
        setup: &Setup,
    ) -> Result<(Vec<Cell>, Vec<Cell>)> {
        let played_at = self.zone.clock(row.played_at).trunc_subsecs(0);
        let names: Vec<_> = seated.iter().map(|player| Name::legible(&player.name).0).collect();
        let names: Vec<_> = names.iter().map(String::as_str).collect();
        let sides = row.projection.totals.0.len();
        let mut before = vec![played_at.naive_local().into(), row.game.as_str().into()];
        before.extend(seats(self.sides).map(|(_, number, seat)| {
            Cell::from(
                names
                    .get(seat)
                    .copied()
                    .filter(|_| side_of(seat, sides) + 1 == usize::from(number)),
            )
        }));
        let waits = awaits_confirmation(connection, row)?;
        let winner = row.projection.winner.filter(|_| !waits);
        let status = words::STATUSES.iter().find(|(one, _)| one.as_str() == row.projection.status);
        let status = if waits { Some(words::UNCONFIRMED) } else { status.map(|(_, word)| *word) };
        let after = vec![
            winner.map(|side| words::side_name(&names, side as usize, sides)).into(),
            status.map(|word| word.say(self.wording.language)).into(),
            self.house_rules(setup)?,
            format!("UTC{}", played_at.offset()).into(),
            row.id.to_string().into(),
        ];
        Ok((before, after))
    }

    /// The options that differ from the game's defaults.
    fn house_rules(&mut self, setup: &Setup) -> Result<Cell> {
        if let Some((known, cell)) = self.rules.get(&setup.game)
            && (known.seats, &known.options) == (setup.seats, &setup.options)
        {
            return Ok(cell.clone());
        }
        let completed = |options: &Options| {
            Game::new(&setup.game, Some(setup.seats), options).map(|game| game.options())
        };
        let (defaults, mut own) = (completed(&Options::default())?, setup.options.clone());
        own.0.retain(|name, value| defaults.0.get(name) != Some(value));
        // One option may set the default of another.
        let own =
            if completed(&own).as_ref() == Ok(&setup.options) { &own } else { &setup.options };
        let json = serde_json::to_string(own).map_err(Error::internal)?;
        let cell = Cell::from((!own.0.is_empty()).then_some(json));
        self.rules.insert(setup.game.clone(), (setup.clone(), cell.clone()));
        Ok(cell)
    }

    fn of_round(&self, shown: &MatchRound, seated: &[Player], game: &Game) -> Vec<Cell> {
        let MatchRound { number, round, .. } = shown;
        let name =
            |seat: u8| seated.get(usize::from(seat)).map(|player| Name::legible(&player.name).0);
        let own = vec![
            (*number).into(),
            name(round.dealer).into(),
            round.declarer.and_then(name).into(),
            round.trump.map(|trump| self.wording.say(&game.contract_name(trump))).into(),
            words::outcome(round.outcome).say(self.wording.language).into(),
        ];
        [own, by_side(&round.score, self.sides)].concat()
    }
}

fn setup_of(connection: &mut Connection, row: &Match) -> Result<Setup> {
    let first = db::events::after(connection, row.id, 0, 1)?.pop().map(ledger::decode);
    match first.transpose()?.map(|entry| entry.event) {
        Some(Event::MatchCreated(setup)) => Ok(setup),
        _ => Err(Error::internal(format!("match {} was never created", row.id))),
    }
}

/// None where only the winner is known.
fn written_totals(Match { projection, .. }: &Match) -> &[i32] {
    let totals = &projection.totals.0;
    if projection.winner.is_none() || rules::ledger::has_points(totals) { totals } else { &[] }
}

fn seats(sides: usize) -> impl Iterator<Item = (Word, u8, usize)> {
    SEATS.into_iter().filter(move |(_, number, _)| usize::from(*number) <= sides)
}

fn by_side(points: &[i32], sides: usize) -> Vec<Cell> {
    (0..sides).map(|side| points.get(side).copied().into()).collect()
}

/// What an import scores again. It names its dealer, since struck rounds are left out.
fn entered(MatchRound { round, .. }: MatchRound) -> Result<Cell> {
    let entered = Round { number: None, dealer: Some(round.dealer), ..round.entered };
    serde_json::to_string(&entered).map(Cell::Text).map_err(Error::internal)
}

pub fn of_standing(Standing { rank, player, tally, rating, .. }: Standing) -> [Cell; 10] {
    [
        rank.into(),
        player.name.into(),
        tally.played.into(),
        tally.won.into(),
        tally.drawn.into(),
        tally.lost.into(),
        tally.points_for.into(),
        tally.points_against.into(),
        rating.rating.into(),
        rating.rating_change.into(),
    ]
}
