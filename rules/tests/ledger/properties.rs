//! However a sheet came about, only its final rounds decide.

use jasskeeper_rules::ledger::{Match, Status};
use jasskeeper_rules::{Round, simulate};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::table::{GAMES, Table, why, with};

/// A row of the sheet as a scorer with an eraser would keep it.
#[derive(Clone)]
struct Written {
    round: Round,
    struck: bool,
    penalties: Vec<(u8, i32)>,
}

/// A random deal, or a level one where the game carries points over, since chance gives few.
fn deal(table: &Table, dealer: u8, rng: &mut ChaCha8Rng) -> Round {
    let game = table.state.game();
    let level = json!({"dealer": dealer, "declarer": rng.random_range(0..2), "trump": "H",
        "trick_points": [81, 81], "last_trick": 0});
    let level: Round = serde_json::from_value(level).unwrap();
    if rng.random_bool(0.3) && game.score(&level).is_ok_and(|scored| scored.carried > 0) {
        return level;
    }
    simulate::deal(game, dealer, rng)
}

fn meddle(table: &mut Table, sheet: &mut Vec<Written>, rng: &mut ChaCha8Rng) {
    if sheet.is_empty() || (table.state.status() == Status::Playing && rng.random_bool(0.6)) {
        let round = deal(table, table.state.next_dealer(), rng);
        table.play([json!(round)]);
        return sheet.push(Written { round, struck: false, penalties: Vec::new() });
    }
    let index = rng.random_range(0..sheet.len());
    let (number, row) = (u32::try_from(index + 1).unwrap(), &mut sheet[index]);
    let seat = rng.random_range(0..table.state.game().seats());
    let other = deal(table, row.round.dealer.unwrap(), rng);
    let rule = |table: &mut Table, ruling| {
        let dispute = table.dispute(number, Value::Null);
        table.rule(dispute, ruling).unwrap()
    };
    match rng.random_range(0..7) {
        way @ (1 | 4) if row.struck => {
            let ruling = match way {
                1 => json!({"decision": "correct", "round": other}),
                _ => json!({"decision": "forfeit", "seat": seat}),
            };
            let dispute = table.dispute(number, Value::Null);
            assert_eq!(why(table.rule(dispute, ruling)), "round_struck");
        }
        way @ (0 | 1) => {
            match way {
                0 => table.correct(number, json!(other)).unwrap(),
                _ => rule(table, json!({"decision": "correct", "round": other})),
            };
            (row.round, row.struck) = (other, false);
        }
        way @ (2 | 3) => {
            match way {
                2 => table.strike(number),
                _ => rule(table, json!({"decision": "strike"})),
            };
            row.struck = true;
        }
        4 => {
            let was = table.state.game().score(&row.round).unwrap();
            rule(table, json!({"decision": "forfeit", "seat": seat}));
            let forfeited =
                json!({"dealer": was.dealer, "bela": was.bela, "forfeit": {"seat": seat}});
            let forfeited = with(json!(was.contract()), forfeited);
            (row.round, row.struck) = (serde_json::from_value(forfeited).unwrap(), false);
        }
        5 => {
            let points = rng.random_range(1..100);
            rule(table, json!({"decision": "penalty", "seat": seat, "points": points}));
            row.penalties.push((seat, points));
        }
        _ => drop(rule(table, json!({"decision": "uphold"}))),
    }
}

/// The final rounds, each entered once and in order, for as long as the match lasts.
fn clean(mut table: Table, sheet: &[Written]) -> Table {
    for row in sheet {
        if table.state.status() != Status::Playing {
            break;
        }
        if row.struck && row.penalties.is_empty() {
            continue;
        }
        let number = table.state.next_round();
        table.play([json!(row.round)]);
        for (seat, points) in &row.penalties {
            let dispute = table.dispute(number, Value::Null);
            let penalty = json!({"decision": "penalty", "seat": seat, "points": points});
            table.rule(dispute, penalty).unwrap();
        }
        if row.struck {
            table.strike(number);
        }
    }
    table
}

/// Totals are the counted rounds' lines and the penalties.
fn explained(state: &Match) -> Vec<i32> {
    let mut totals = vec![0; state.totals().len()];
    for shown in state.rounds() {
        for line in shown.round.lines.iter().filter(|_| shown.counted) {
            totals[usize::from(line.side)] += line.points;
        }
        for penalty in &shown.penalties {
            totals[usize::from(penalty.side)] -= penalty.points * state.game().direction().sign();
        }
        assert_eq!(shown.totals, totals);
    }
    totals
}

#[test]
fn corrections_strikes_and_rulings_equal_a_clean_match_with_the_final_rounds() {
    let (mut reopened, mut ended_earlier, mut carried) = (0, 0, 0);
    // On a board, a round's place on the sheet decides whether it can be entered at all.
    let games = GAMES.into_iter().filter(|(game, _)| *game != "coiffeur");
    for (seed, (game, seats)) in (0..90).zip(games.cycle()) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let finish = if rng.random_bool(0.3) || game == "differenzler" {
            json!({"rounds": 4})
        } else {
            json!({"target": 450})
        };
        let tie = if game == "klaberjass-classic" { json!({"tie": "carried"}) } else { json!({}) };
        let empty = Table::new(game, seats, with(finish, tie));
        let (mut table, mut sheet) = (empty.clone(), Vec::new());
        for turn in 1..=20 {
            let was_over = table.state.status() == Status::Finished;
            meddle(&mut table, &mut sheet, &mut rng);
            reopened += i32::from(was_over && table.state.status() == Status::Playing);
            carried += i32::from(table.state.carried() > 0);
            if turn % 5 == 0 {
                let clean = clean(empty.clone(), &sheet);
                let after =
                    |one: &Table| (one.standing(), one.state.next_dealer(), one.state.carried());
                assert_eq!(after(&table), after(&clean), "{game}, seed {seed}");
                assert_eq!(explained(&table.state), table.state.totals(), "{game}, seed {seed}");
                ended_earlier += i32::from(table.state.rounds().any(|r| !r.counted && !r.struck));
            }
        }
        let replayed = Match::replay(&table.ledger).unwrap();
        assert!(replayed.rounds().eq(table.state.rounds()));
        table.check_that_it_is_reenacted();
    }
    assert!(
        reopened > 20 && ended_earlier > 5 && carried > 5,
        "{reopened} {ended_earlier} {carried}"
    );
}
