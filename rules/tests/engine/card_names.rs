//! Every name that the rules say for a card is one that they read.

use jasskeeper_rules::text::{CATALOG, Language};
use jasskeeper_rules::{Card, Rank, Suit, Trump, text};

#[test]
fn every_card_suit_and_rank_is_read_as_it_is_said() {
    for (language, pattern) in
        Language::ALL.into_iter().flat_map(|one| [(one, "french"), (one, "swiss")])
    {
        let say = |text| CATALOG.wording(language).say(&text);
        let ranks = Rank::ALL.into_iter().filter(|rank| pattern == "swiss" || *rank != Rank::Six);
        for (rank, suit) in ranks.flat_map(|rank| Suit::ALL.map(|suit| (rank, suit))) {
            let suit_name = say(text!(format!("suit-{pattern}-{}", suit.as_str())));
            let rank_name = say(text!(format!("rank-{pattern}-{}", rank.as_str())));
            assert_eq!((suit_name.parse(), rank_name.parse()), (Ok(suit), Ok(rank)));
            let whole =
                say(text!(format!("card-{pattern}"), suit = &*suit_name, rank = &*rank_name));
            for name in
                [whole, format!("{suit_name} {rank_name}"), format!("{rank_name} {suit_name}")]
            {
                assert_eq!(name.parse(), Ok(Card::new(suit, rank)), "{name}");
            }
        }
    }
}

#[test]
fn every_contract_is_read_as_it_is_written() {
    for trump in Trump::EVERY {
        assert_eq!(serde_json::json!(trump), trump.as_str());
        assert_eq!(trump.as_str().parse(), Ok(*trump));
    }
}
