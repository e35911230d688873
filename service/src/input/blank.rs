//! Generated clients fill in the fields that their caller left out: with `null`, or in Dart with
//! `[]`. Where that value can mean nothing else, it counts as left out.

use serde_json::value::RawValue;

/// By the name of the struct. A list that means something when empty, such as `melds` or
/// `tie_breaks`, does not belong here, and an `Option` takes `null` anyway.
const FILLED_IN: &[(&str, &[&str])] = &[
    ("AccountDeletion", &["played_as"]),
    ("FinalTotals", &["replaces_rounds"]),
    ("Forfeit", &["reason"]),
    ("MatchChange", &["players"]),
    ("MeldStep", &["cards"]),
    ("NewClub", &["house_rules"]),
    ("NewMatch", &["first_dealer", "rounds", "totals"]),
    ("NewTournament", &["options", "ranking"]),
    ("PlayStep", &["bela"]),
    ("Recalled", &["between"]),
    ("RefereeRequest", &["claimed_score", "players"]),
    (
        "Round",
        &[
            "card_points",
            "hands",
            "piles",
            "predictions",
            "roem",
            "set_aside",
            "trick_points",
            "tricks_won",
        ],
    ),
    ("ScoreRequest", &["players"]),
    ("TournamentChange", &["ranking"]),
    ("Trick", &["cards"]),
];

pub(super) fn fields_that_may_be_blank(name_of_struct: &str) -> &'static [&'static str] {
    FILLED_IN.iter().find(|(name, _)| *name == name_of_struct).map_or(&[], |(_, fields)| fields)
}

/// Whether this is `null` or `[]`.
pub fn is_blank(json: &RawValue) -> bool {
    json.get() == "null" || opens_with_empty_list(json.get().as_bytes())
}

/// It may also be fooled by a text, which only costs time.
pub(super) fn may_hold_empty_list(json: &[u8]) -> bool {
    (0..json.len()).any(|at| json[at] == b'[' && opens_with_empty_list(&json[at..]))
}

fn opens_with_empty_list(json: &[u8]) -> bool {
    json.strip_prefix(b"[").is_some_and(|rest| rest.trim_ascii_start().starts_with(b"]"))
}
