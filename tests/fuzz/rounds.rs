use jasskeeper::parsers::FromBody;
use rules::text::{CATALOG, Language, Localize};
use rules::{Game, Options, Round, Verdict};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    game: String,
    options: Option<Options>,
    seats: Option<u8>,
    round: Round,
    claimed_score: Option<Vec<i32>>,
}

/// The input is the body of a request to the referee. Beyond not panicking, the lines must add up,
/// and a round that is scored must be one in which the referee finds no fault.
pub fn fuzz(input: &[u8]) {
    let Ok(request) = Request::from_body(input.to_vec().into()) else { return };
    let Request { game, options, seats, round, claimed_score } = request;
    let Ok(game) = Game::new(&game, seats, &options.unwrap_or_default()) else { return };
    let wording = CATALOG.wording(Language::ALL[input.len() % Language::ALL.len()]);

    let _ = game.turn(&round);
    let _ = game.referee(&round, claimed_score.as_deref()).map(|report| report.localized(wording));
    let Ok(scored) = game.score(&round).map(|scored| scored.localized(wording)) else { return };
    for (side, score) in (0..).zip(&scored.score) {
        let lines = scored.lines.iter().filter(|line| line.side == side);
        assert_eq!(lines.map(|line| line.points).sum::<i32>(), *score);
    }
    if round.forfeit.is_none() {
        assert_ne!(game.referee(&round, None).unwrap().verdict, Verdict::Fault);
    }
}
