use std::fmt::{Debug, Display};
use std::str::FromStr;

use rules::{Card, Rank, Suit, Trump};

pub fn fuzz(input: &[u8]) {
    let typed = String::from_utf8_lossy(input);
    reads_back::<Card>(&typed);
    reads_back::<Suit>(&typed);
    reads_back::<Rank>(&typed);
    reads_back::<Trump>(&typed);
}

/// What was read is written in a form that reads the same.
fn reads_back<T>(typed: &str)
where
    T: FromStr<Err: Display> + serde::Serialize + PartialEq + Debug,
{
    match typed.parse::<T>() {
        Ok(read) => {
            let written = serde_json::to_value(&read).unwrap();
            assert_eq!(written.as_str().unwrap().parse().ok(), Some(read));
        }
        Err(refusal) => assert!(!refusal.to_string().is_empty()),
    }
}
