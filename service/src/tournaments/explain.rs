//! How a ranking is worked out, in one sentence.

use rules::text::{Text, Wording};
use rules::{Direction, text};
use serde::Serialize;
use tournament::{AbsencePoints, RankBy, SeasonBy, SeasonOrder, SeriesRules, WHOLE};

use super::terms::Terms;

/// The message for a criterion, by its name in the API.
fn measure(criterion: impl Serialize) -> Text {
    let name = serde_json::to_value(criterion).unwrap_or_default();
    text!(format!("measure-{}", name.as_str().unwrap_or_default().replace('_', "-")))
}

fn worth(points: AbsencePoints) -> Text {
    points.fixed().map_or(text!("worth-lowest"), |points| Text::Worded(points.to_string()))
}

fn ties(wording: Wording, tie_breaks: impl Iterator<Item = impl Serialize>) -> Option<Text> {
    let order: Vec<_> = tie_breaks.map(|one| wording.say(&measure(one))).collect();
    (!order.is_empty()).then(|| text!("ranked-ties", order = order.join(", ")))
}

fn sentence(wording: Wording, clauses: impl IntoIterator<Item = Option<Text>>) -> String {
    let clauses = clauses.into_iter().flatten();
    let all = clauses.reduce(|before, next| text!("ranked-and", before = before, next = next));
    all.map_or_else(String::new, |all| format!("{}.", wording.say(&all)))
}

/// `averages` where some session has another length than the points for sitting out are meant for.
pub(super) fn ranking(terms: &Terms, averages: bool, wording: Wording) -> String {
    let rules = &terms.ranking;
    if terms.knockout.is_some() {
        return wording.say(&text!("ranked-knockout"));
    }
    let scale = rules.match_points.unwrap_or_default();
    let (win, draw, loss) = (scale.win, scale.draw, scale.loss);
    let unplayed_count = rules.by != RankBy::Average;
    let clauses = [
        Some(text!("ranked-by", measure = measure(rules.by))),
        (terms.direction() == Direction::Lowest).then(|| text!("ranked-lowest-first")),
        terms.pools.map(|_| text!("ranked-in-pools")),
        (rules.counts_match_points())
            .then(|| text!("ranked-match-points", win = win, draw = draw, loss = loss)),
        scale.bye.map(|points| text!("ranked-bye", points = points)),
        match rules.best {
            Some(best) => Some(text!("ranked-best-sessions", count = best.get())),
            None => rules.drop_worst.then(|| text!("ranked-worst-dropped")),
        },
        (rules.sit_out_points.filter(|_| unplayed_count))
            .map(|points| text!("ranked-sitting-out", worth = points.to_string())),
        (averages && unplayed_count).then(|| text!("ranked-other-length")),
        (rules.missed_points.filter(|_| unplayed_count))
            .map(|points| text!("ranked-missed", worth = worth(points))),
        (rules.excused_points.filter(|_| unplayed_count))
            .map(|points| text!("ranked-excused", worth = worth(points))),
        rules.min_played.map(|count| text!("ranked-min-sessions", count = count)),
        ties(wording, rules.criteria().skip(1)),
    ];
    sentence(wording, clauses)
}

/// `special` has each part that is weighed or always counts: its name, its weight, and whether it does.
pub(super) fn series<'a>(
    rules: &SeriesRules,
    special: impl Iterator<Item = (&'a str, i64, bool)>,
    wording: Wording,
) -> String {
    let scale: Vec<_> = rules.points_by_rank.iter().map(i32::to_string).collect();
    let first = match rules.by {
        _ if !scale.is_empty() => {
            text!("ranked-by-scale", scale = scale.join(", "), lower = rules.lower_ranks)
        }
        SeasonBy::Places => text!("ranked-by-places"),
        by => text!("ranked-by", measure = measure(by)),
    };
    let per_part = rules.goes_by_rank();
    let opening = [
        Some(first),
        rules.pairs.then(|| text!("ranked-pairs")),
        (rules.order == SeasonOrder::Average)
            .then(|| text!(if per_part { "ranked-per-part" } else { "ranked-per-session" })),
        rules.best.map(|best| text!("ranked-best-parts", count = best.get())),
    ];
    let parts = special.flat_map(|(name, weight, always)| {
        let times = (weight as f64 / WHOLE as f64).to_string();
        [
            always.then(|| text!("ranked-always", name = name)),
            (weight != WHOLE).then(|| text!("ranked-weight", name = name, times = times)),
        ]
    });
    let least = |id: &'static str| move |count: u32| text!(id, count = count);
    let closing = [
        rules.missed_points.map(|points| text!("ranked-missed", worth = worth(points))),
        rules.excused_points.map(|points| text!("ranked-excused", worth = worth(points))),
        rules.min_played.map(least(if per_part {
            "ranked-min-parts"
        } else {
            "ranked-min-sessions"
        })),
        rules.min_parts.map(least("ranked-min-parts")),
        ties(wording, rules.tie_breaks.iter()),
    ];
    // Name at most twenty weighted parts, to keep the sentence readable.
    sentence(wording, opening.into_iter().chain(parts.take(20)).chain(closing))
}
